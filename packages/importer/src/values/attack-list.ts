import { AMOUNT, HOW_MANY, howMany, isRange } from "../amounts.ts";
import type { ParsedCreature } from "../parsed-creature.ts";
import { bracketDepth, quoted, splitOutsideBrackets, trimmed } from "../text.ts";

/** One item in a list of attacks or of damage. Any part may be missing: "2", "claws", "1d4", "2 claws (1d4)". */
export interface AttackItem {
  count?: number;
  name?: string;
  damage?: string;
  rider?: string;
}

const ANY_AMOUNT = new RegExp(AMOUNT, "giu");
const RANGE_BESIDE_DICE = new RegExp(String.raw`(${AMOUNT}) ?[([](${AMOUNT})[)\]]`, "giu");
const COUNT_FIRST = new RegExp(`^(${HOW_MANY})(?: ?x ?| |$)`, "i");
const COUNT_LAST = /(?:^| |(?<=[\d)]))\(?x ?(\d{1,2})(?!\d|d\d|-\d)\)?/i;
const BONUSES = /(?:^| )([+-]\d{1,2})((?:\/[+-]\d{1,2})*)(?: to hit)?(?= |$)/;
const BETWEEN_ITEMS = /[,;&]|\/(?![+-]\d| ?(?:r(?:oun)?d|turn|day|level)\b)| and | \+ (?=\d+ ?x? [a-z])/gi;
const FILLER = /\b(?:each|ea|melee|ranged|missile|for|at|doing|dmg|damage|points?(?: of)?|hp|attacks?)\b\.?|[@:]/gi;

/** The routines in a value, which "or" separates. In a list of damage, a bare number is points and not a count. */
export function routinesIn(value: string, of: "attacks" | "damage", creature: ParsedCreature): AttackItem[][] {
  const spaced = value.replace(/(?<=\d)x(?=\d*d\d|\d+-\d)/gi, " x ");
  const diceOnly = spaced.replace(RANGE_BESIDE_DICE, (both, first: string, second: string) => {
    if (isRange(first) === isRange(second)) return both;
    return isRange(first) ? second : first;
  });
  return splitOutsideBrackets(diceOnly, / or /gi).map((routine) =>
    splitOutsideBrackets(unwrapped(routine), BETWEEN_ITEMS).map((item) => itemOf(item, of, creature)),
  );
}

/** The list inside the brackets of "[2 x claw, bite]" or "3 (2 claws, bite)". */
function unwrapped(routine: string): string {
  const [, count, within = ""] = /^(\d+ ?)?[[(](.*)[\])]$/.exec(routine) ?? [];
  const isOneBracket = within !== "" && bracketDepth(within.slice(0, within.search(/[\])]|$/) + 1)) >= 0;
  if (!isOneBracket) return routine;
  if (count === undefined || /[,/]| and |^\d+ [a-z]/i.test(within)) return within;
  return /\d/.test(within) ? routine : `${count.trim()} ${within}`;
}

function itemOf(text: string, of: "attacks" | "damage", creature: ParsedCreature): AttackItem {
  const item: AttackItem = {};
  let rest = text.replace(COUNT_LAST, (_, count) => {
    item.count = Number(count);
    return " ";
  });

  const amounts = [...rest.matchAll(ANY_AMOUNT)];
  // In "1-4 tentacles (1d6)", the first amount is how many.
  const varies = of === "attacks" && amounts[0]?.index === 0 && (amounts.length > 1 || isRange(amounts[0][0]));
  if (varies) creature.explain(`Its number of attacks varies, so ${quoted(text)} is read as one.`);
  const points = of === "damage" ? /^\d{1,3}(?![\d'%]| ?x)/ : /(?<=\()\d{1,3}(?= ?(?:[)+]|hp|point|d[am]))/i;
  const amount = amounts[varies ? 1 : 0] ?? (varies ? null : points.exec(rest));
  item.damage = amount ? creature.dice("Damage", amount[0]) : undefined;

  const cut = amount && item.damage ? amount.index : rest.search(/\(|$/);
  const after = rest.slice(cut + (item.damage ? (amount?.[0].length ?? 0) : 0));
  rest = trimmed(rest.slice(0, cut)).replace(COUNT_FIRST, (whole, count) => {
    if (varies) return whole;
    item.count ??= howMany(count);
    return "";
  });
  rest = rest.replace(BONUSES, (_, first, others: string) => {
    if (of === "damage") {
      creature.skip(first + others, "its dice may or may not include it");
      return " ";
    }
    creature.block.attackBonus ??= Number(first);
    if (others) item.count ??= others.split("/").length;
    if (creature.block.attackBonus !== Number(first)) creature.note("Attack bonus", text);
    return " ";
  });

  const [before, aside = ""] = rest.split(/\((.*)/).map(wordsOf);
  const beside = wordsOf(after);
  const namesIt = !before && !/^ ?(?:\+|plus)/i.test(after) && /^(?!by |per |poison|special|plus )[a-z]/i.test(beside);
  const [name, rider = ""] = namesIt ? beside.split(/, ?(.*)/) : [before, beside];
  return { ...item, name: name || undefined, rider: [aside, rider].filter(Boolean).join(", ") || undefined };
}

function wordsOf(text = ""): string {
  const bare = text.replace(/[()[\]]/g, " ").replace(FILLER, " ");
  return trimmed(bare.replace(/ +/g, " ").replace(/^ ?(?:\+|plus) ?/i, ""));
}
