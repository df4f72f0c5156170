import type { Label } from "../labels.ts";
import type { Reading, ValueReader } from "../reading.ts";
import { numberOf, SIGNED } from "./amounts.ts";

/** A descending armour class and its ascending twin add up to this. Games that start from 10 make it one more. */
const BOTH_CLASSES = 19;
const WORST_DESCENDING = 10;

/** The scales on which more is better, each with what a class on it is taken from. */
const RISING = {
  ascending: { from: BOTH_CLASSES, words: "ascending" },
  "from 0": { from: 9, words: "rising from 0, as in ACKS" },
};

const ARMOR_CLASS = new RegExp(
  String.raw`^\[?(${SIGNED})\]?(?: ?(?:\[ ?(${SIGNED}) ?\]|\((${SIGNED})\)|/ ?(${SIGNED})))?(?: ?AC\b)?`,
  "i",
);

export const armorClass: ValueReader = (value, reading) => {
  const found = ARMOR_CLASS.exec(value);
  if (!found) return undefined;
  const first = numberOf(found[1]);
  const other = found[2] ?? found[3] ?? found[4];
  const [low, high] = [Math.min(first, numberOf(other)), Math.max(first, numberOf(other))];
  const twins = other !== undefined && high >= WORST_DESCENDING && [0, 1].includes(low + high - BOTH_CLASSES);
  const rest = value.slice(found[0].length);

  if (twins) reading.block.armorClass = low;
  else loneClass(first, reading);

  const more =
    /^(?: ?\(\D[^)]*\))?(?:(?:,| or| ?\/) ?-?\d+(?: ?\[\d+\])?(?: ?\(\D[^)]*\)|(?= ?(?:[,;/]|$))))*/.exec(rest)?.[0] ??
    "";
  const several = (other !== undefined && !twins) || /\d/.test(more);
  if (several) reading.convert(`Of several armour classes, the first is used: ${first}.`);
  if (several || more) reading.remark("Armour class", found[0] + more);
  return rest.slice(more.length);
};

function loneClass(typed: number, reading: Reading): void {
  reading.armorScale ??= typed > WORST_DESCENDING ? "ascending" : "descending";
  if (reading.armorScale === "descending") reading.block.armorClass = typed;
  else risingClass(typed, reading.armorScale, reading);
}

/** A descending class that the creature already has outranks it. */
function risingClass(typed: number, scale: keyof typeof RISING, reading: Reading): void {
  if (reading.block.armorClass !== undefined) return;
  const { from, words } = RISING[scale];
  reading.block.armorClass = from - typed;
  reading.convert(`Armour class ${typed} is read as ${words}, which is ${reading.block.armorClass} descending.`);
}

/** An attack's throw, as in "spear 10+". A plus after dice, or before anything but the end, adds something. */
const THROW = /(?<![\w-])\d{1,2}\+(?= ?(?:[),;/]|$))/;

/** ACKS prints its class as any other game does, and only the fields around it show whose it is. */
export function betraysAcks(label: Label, value: string): boolean {
  return label === "attacks" ? THROW.test(value) : /^dungeon enc\b/i.test(value);
}

export const ascendingClass: ValueReader = (value, reading) => {
  const [typed] = /^\d{1,2}(?!\d)/.exec(value) ?? [];
  if (!typed) return undefined;
  risingClass(Number(typed), "ascending", reading);
  return value.slice(typed.length);
};

/** Below 11 a class could run either way, which matters once another creature's has been seen to ascend. */
export function warnOfMixedScales(readings: readonly Reading[]): void {
  if (!readings.some(({ armorScale }) => armorScale && armorScale in RISING)) return;
  for (const reading of readings.filter(({ armorScale }) => armorScale === "descending")) {
    reading.convert(
      `Armour class ${reading.block.armorClass} is read as descending, though others here are ascending.`,
    );
  }
}
