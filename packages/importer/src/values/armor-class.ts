import { numberOf, SIGNED } from "../amounts.ts";
import type { Label } from "../labels.ts";
import type { ParsedCreature, ValueReader } from "../parsed-creature.ts";

/** A descending armour class and its ascending equivalent add up to this. Games that start from 10 make it one more. */
const SUM_OF_SCALES = 19;
const WORST_DESCENDING = 10;

/** The scales on which more is better. Subtracting a class from `from` makes it descending. */
const RISING = {
  ascending: { from: SUM_OF_SCALES, words: "ascending" },
  "from 0": { from: 9, words: "rising from 0, as in ACKS" },
};

const ARMOR_CLASS = new RegExp(
  String.raw`^\[?(${SIGNED})\]?(?: ?(?:\[ ?(${SIGNED}) ?\]|\((${SIGNED})\)|/ ?(${SIGNED})))?(?: ?AC\b)?`,
  "i",
);
const OTHER_CLASSES = /^(?: ?\(\D[^)]*\))?(?:(?:,| or| ?\/) ?-?\d+(?: ?\[\d+\])?(?: ?\(\D[^)]*\)|(?= ?(?:[,;/]|$))))*/;

export const armorClass: ValueReader = (value, creature) => {
  const found = ARMOR_CLASS.exec(value);
  if (!found) return undefined;
  const first = numberOf(found[1]);
  const other = found[2] ?? found[3] ?? found[4];
  const [low, high] = [Math.min(first, numberOf(other)), Math.max(first, numberOf(other))];
  const areEquivalent = other !== undefined && high >= WORST_DESCENDING && [0, 1].includes(low + high - SUM_OF_SCALES);
  const rest = value.slice(found[0].length);

  if (areEquivalent) creature.block.armorClass = low;
  else readSingleClass(first, creature);

  const more = OTHER_CLASSES.exec(rest)?.[0] ?? "";
  const several = (other !== undefined && !areEquivalent) || /\d/.test(more);
  if (several) creature.explain(`Of several armour classes, the first is used: ${first}.`);
  if (several || more) creature.note("Armour class", found[0] + more);
  return rest.slice(more.length);
};

function readSingleClass(typed: number, creature: ParsedCreature): void {
  creature.armorScale ??= typed > WORST_DESCENDING ? "ascending" : "descending";
  if (creature.armorScale === "descending") creature.block.armorClass = typed;
  else readRisingClass(typed, creature.armorScale, creature);
}

/** Does nothing if the creature already has a descending class. */
function readRisingClass(typed: number, scale: keyof typeof RISING, creature: ParsedCreature): void {
  if (creature.block.armorClass !== undefined) return;
  const { from, words } = RISING[scale];
  creature.block.armorClass = from - typed;
  creature.explain(`Armour class ${typed} is read as ${words}, which is ${creature.block.armorClass} descending.`);
}

/** An ACKS attack throw, as in "spear 10+". A plus after dice, or with more text after it, is an addition. */
const THROW = /(?<![\w-])\d{1,2}\+(?= ?(?:[),;/]|$))/;

/** An ACKS armour class looks like any other, so only the creature's other fields can show the game. */
export function suggestsAcks(label: Label, value: string): boolean {
  return label === "attacks" ? THROW.test(value) : /^dungeon enc\b/i.test(value);
}

export const ascendingClass: ValueReader = (value, creature) => {
  const [typed] = /^\d{1,2}(?!\d)/.exec(value) ?? [];
  if (!typed) return undefined;
  readRisingClass(Number(typed), "ascending", creature);
  return value.slice(typed.length);
};

/** A class below 11 may be ascending or descending. That is worth a warning if another creature's is ascending. */
export function warnOfMixedScales(creatures: readonly ParsedCreature[]): void {
  if (!creatures.some(({ armorScale }) => armorScale && armorScale in RISING)) return;
  for (const creature of creatures.filter(({ armorScale }) => armorScale === "descending")) {
    creature.explain(
      `Armour class ${creature.block.armorClass} is read as descending, though others here are ascending.`,
    );
  }
}
