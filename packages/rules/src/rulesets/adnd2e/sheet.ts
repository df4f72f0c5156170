import { type Dice, didYouMean, type SheetError } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import type { Draft } from "./schemas.ts";
import type { Adnd, Rules } from "./types.ts";

export function faultIn(draft: Draft, rules: Rules): SheetError | undefined {
  return d20.faultInNames(draft, rules) ?? faultInSkills(draft, rules) ?? faultInHands(draft, rules);
}

export function complete(given: Draft, rules: Rules, roll: (rule: string, dice: Dice) => number): Adnd["sheet"] {
  const { hitDie, mounted } = rules.tables;
  const draft = d20.equipped(given);
  const needsHooves = draft.training === "warhorse" && !draft.attacks;
  const armed = needsHooves ? { ...draft, attacks: [d20.natural("hooves", mounted.hooves)] } : draft;
  return d20.withHitPoints(armed, (draft) => d20.diceByClass(draft, hitDie), rules, roll);
}

/** A buckler leaves room in its hand for a small weapon. */
export function faultInHands(draft: Draft, rules: Rules): SheetError | undefined {
  if (draft.shield !== "buckler" || !draft.offHand) return d20.faultInHands(draft, rules);
  const { weapons } = rules.tables;
  if (weapons[d20.readWeapon(draft.offHand, weapons)?.name ?? ""]?.size !== "small") {
    return { field: "offHand", message: "must be a small weapon, to share a hand with a buckler" };
  }
  return d20.faultInHands({ ...draft, shield: false }, rules);
}

function faultInSkills(draft: Draft, { tables }: Rules): SheetError | undefined {
  const { specialist, proficiencies = [] } = draft;
  const named = [
    ["specialist", specialist],
    ...proficiencies.map((typed, index) => [`proficiencies[${index}]`, typed]),
  ];
  for (const [field = "", typed] of named) {
    if (typed === undefined || d20.readWeapon(typed, tables.weapons)) continue;
    const hint = didYouMean(typed, Object.keys(tables.weapons));
    return { field, message: `"${typed}" is not a known weapon. ${hint}`.trimEnd() };
  }
  const maySpecialise = specialist === undefined || d20.classOf(d20.withClass(draft)) === "fighter";
  return maySpecialise ? undefined : { field: "specialist", message: "is only for a fighter" };
}
