import { type Label, titleOf } from "../labels.ts";
import type { Reading, ValueReader } from "../reading.ts";
import { hasSubstance, oneLine, splitOutsideBrackets, trimmed } from "../text.ts";
import { AMOUNT, diceForLevel } from "./amounts.ts";
import { armorClass, ascendingClass, betraysAcks } from "./armor-class.ts";
import { readAttacks } from "./attacks.ts";
import * as character from "./character.ts";
import { readCount, readHeading } from "./heading.ts";
import { hitDice, hitPoints, presentHitPoints } from "./hit-points.ts";
import { move } from "./move.ts";
import { attackBonus, morale, score, strength, thac0, whole } from "./scores.ts";

export interface Field {
  label: Label;
  value: string;
}

/** No figure is longer. The bound keeps every pattern's work small, whatever the text. */
const LONGEST_VALUE = 240;
const MOST_FIELDS = 200;

const READERS: Partial<Record<Label, ValueReader>> = {
  armorClass,
  ascendingClass,
  hitDice,
  hitPoints,
  fullHitPoints: hitPoints,
  thac0,
  attackBonus,
  move,
  morale,
  levelLoss: whole("levelLoss"),
  strength,
  dexterity: score("dexterity"),
  constitution: score("constitution"),
  intelligence: score("intelligence"),
  wisdom: score("wisdom"),
  charisma: score("charisma"),
  skill: whole("skill"),
  damageLevel: whole("damageLevel"),
  body: whole("body"),
  class: character.characterClass,
  level: character.level,
  race: character.race,
  weapons: character.list("weapons"),
  spells: character.list("spells"),
  armor: character.armor,
  shield: character.shield,
  count: readCount,
  side(value, reading) {
    reading.side = value;
    return "";
  },
};

/** These may come more than once, and may be words where others have a number. */
const REPEATABLE: readonly Label[] = ["weapons", "spells"];
const MAY_BE_WORDS: readonly Label[] = ["intelligence", "move", "morale"];

const UNLABELLED_ATTACK = new RegExp(
  String.raw`^(?:\d+ ?x? )?(?:(?:[a-z'-]+ ){1,3}(?:[+-]\d[\d/+-]* )?\(?|(?=\d*d))${AMOUNT}(?:[^()]*\))?`,
  "iu",
);

/** Reads a creature's labelled values, from running text or from a row of cells. */
export function readFields(fields: readonly Field[], reading: Reading): void {
  const values = new Map<Label, string>();
  const leftovers: string[] = [];
  const hasFull = fields.some(({ label }) => label === "fullHitPoints");
  if (fields.some(({ label, value }) => betraysAcks(label, trimmed(value.slice(0, LONGEST_VALUE))))) {
    reading.armorScale = "from 0";
  }

  if (fields.length > MOST_FIELDS) reading.skip(`${fields.length - MOST_FIELDS} more fields`, "it has too many");

  for (const field of inReadingOrder(fields.slice(0, MOST_FIELDS))) {
    const { label } = field;
    const typed = trimmed(oneLine(field.value));
    const reader = label === "hitPoints" && hasFull ? presentHitPoints : READERS[label];
    const isText = label === "name" || label === "attacks" || label === "damage";
    if (!reader && !isText) reading.remark(titleOf(label), typed);
    else if (values.has(label) && !REPEATABLE.includes(label))
      reading.skip(`${titleOf(label)} ${typed}`, "it comes twice");
    else if (hasSubstance(typed) || label === "shield") {
      const end = isText ? endOfList(typed) : LONGEST_VALUE;
      const value = typed.slice(0, end);
      values.set(label, value);
      if (label === "name") readHeading(value, reading, "name");
      const rest = reader ? reader(value, reading) : "";
      if (rest !== undefined) leftovers.push(rest + typed.slice(end));
      else if (MAY_BE_WORDS.includes(label)) reading.remark(titleOf(label), typed);
      else reading.skip(`${titleOf(label)} ${typed}`);
    }
  }

  const { block } = reading;
  const damage = values.get("damage");
  if (block.skill !== undefined && /^d?\d\d?$/i.test(damage ?? ""))
    block.damageLevel ??= Number(damage?.replace(/d/i, ""));
  const dealt = block.damageLevel ? diceForLevel(Math.min(block.damageLevel, 99)) : damage;
  const unlabelled = readLeftovers(leftovers, reading, dealt === undefined && !/\D/.test(values.get("attacks") ?? ""));
  if (!unlabelled) readAttacks(reading, values.get("attacks"), dealt);
  else if (values.has("attacks")) readAttacks(reading, values.get("attacks"), unlabelled);
  else readAttacks(reading, unlabelled);
}

/** How many there are bears on "hp 6/4", and a descending armour class outranks an ascending one. */
function inReadingOrder(fields: readonly Field[]): Field[] {
  const rank = ({ label }: Field) => Number(label === "ascendingClass") - Number(label === "count" || label === "name");
  return fields.toSorted((a, b) => rank(a) - rank(b));
}

/** A list of attacks ends with its clause, unless the next one has dice in brackets too. */
function endOfList(value: string): number {
  return value.slice(0, LONGEST_VALUE).search(/[;|](?! ?[\w ]+\(\d*d\d)|(?<!\bvs|\bea|\b[A-Z][a-z]?)\. [A-Z]|$/);
}

/** Places what had no label. Gives the attacks among it, if any are wanted. */
function readLeftovers(leftovers: readonly string[], reading: Reading, wantsAttacks: boolean): string {
  const attacks: string[] = [];
  for (const leftover of leftovers) {
    const unread: string[] = [];
    for (const clause of splitOutsideBrackets(leftover.slice(0, LONGEST_VALUE), /[,;|](?!\d{3})/g)) {
      let rest = clause;
      for (let found = wantsAttacks && UNLABELLED_ATTACK.exec(rest); found; found = UNLABELLED_ATTACK.exec(rest)) {
        attacks.push(attacks.length === 0 || found[0].startsWith("or ") ? found[0] : `, ${found[0]}`);
        rest = trimmed(rest.slice(found[0].length).replace(/^ ?(?:\/|and )/, ""));
        const times = /^x ?\d+/.exec(rest)?.[0] ?? "";
        attacks.push(times);
        rest = rest.slice(times.length);
      }
      if (!character.isCalling(rest)) unread.push(rest);
      else if (reading.block.hitDice ?? reading.block.class) reading.remark("Saves as", rest);
      else character.characterClass(rest, reading);
    }
    reading.skip(unread.filter(Boolean).join(", ") + leftover.slice(LONGEST_VALUE));
  }
  const found = trimmed(attacks.filter(Boolean).join(" "));
  if (found) reading.convert(`"${found}" has no label, and is read as its attack.`);
  return found;
}
