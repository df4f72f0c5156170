import { Exact, OneOf } from "@affray/protocol";
import { type SchemaOptions, type Static, type TProperties, type TSchema, Type } from "@sinclair/typebox";

const { Optional } = Type;

export function Whole(minimum: number, maximum: number, options: SchemaOptions = {}) {
  return Type.Integer({ minimum, maximum, ...options });
}

/** Narrower than a sheet's dice, so that whatever a table's schema lets in can be rolled. */
export const TableDice = Type.String({
  pattern: "^(([1-9]\\d?)?d[1-9]\\d{0,2}([+-]\\d{1,3})?|\\d{1,3})$",
  expected: 'must be dice, such as "2d6+1"',
});

export function Rows<P extends TProperties>(row: P, description: string) {
  return Type.Array(Exact(row), { minItems: 1, maxItems: 100, description });
}

/** A table whose rows have names that sheets use. */
export function Named<S extends TSchema>(row: S, description: string) {
  const name = Type.String({ pattern: "^[a-z][a-z0-9-]{0,29}$" });
  return Type.Record(name, row, { additionalProperties: false, maxProperties: 200, description });
}

export function ByClass<S extends TSchema>(rows: S, description: string) {
  return Exact({ fighter: rows, cleric: rows, "magic-user": rows, thief: rows }, { description });
}

export function table<S extends TSchema>(schema: S, value: Static<S>): { schema: S; value: Static<S> } {
  return { schema, value };
}

export type ValuesOf<T extends Record<string, { value: unknown }>> = { [Name in keyof T]: T[Name]["value"] };

/** The row whose band holds a value. Each runs from its `from` to the next, and the outer bands have no end. */
export function band<Row extends { from: number }>(rows: readonly Row[], value: number): Row {
  return bandBy(rows, value, startOf);
}

export function bandBy<Row>(rows: readonly Row[], value: number, from: (row: Row) => number): Row {
  return rows.reduce((best, row) => {
    if (from(best) > value) return from(row) < from(best) ? row : best;
    return from(row) <= value && from(row) > from(best) ? row : best;
  });
}

function startOf(row: { from: number }): number {
  return row.from;
}

export const SAVE_KINDS = ["poison", "wands", "stone", "breath", "spells"] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

const Ranges = Type.Array(Whole(1, 10_000), {
  minItems: 3,
  maxItems: 3,
  description: "The upper bounds of short, medium and long range, in feet.",
});

/** The columns that every game's weapons table has. */
export const weaponColumns = {
  hands: OneOf(["one", "two", "either"]),
  range: Optional(Ranges),
  missileOnly: Optional(Type.Boolean()),
  reload: Optional(Whole(0, 10, { description: "Rounds between one shot and the next." })),
};
const Weapon = Exact(weaponColumns);
export type Weapon = Static<typeof Weapon>;

const SpellLevel = Optional(Whole(1, 9));
const Feet = Whole(0, 10_000);
const Turns = Whole(1, 100);
const Bonus = Whole(-20, 20);

function Spell<P extends TProperties>(columns: P) {
  return Exact({ level: Exact({ cleric: SpellLevel, "magic-user": SpellLevel }), ...columns });
}

const spells = table(
  Exact(
    {
      "magic-missile": Spell({ range: Ranges, damage: TableDice, levelsPerMissile: Whole(1, 20) }),
      sleep: Spell({
        range: Feet,
        radius: Feet,
        turns: TableDice,
        sleepers: Type.Array(TableDice, { maxItems: 20, description: "How many of 1 Hit Die, of 2, and so on." }),
      }),
      shield: Spell({ turns: Turns, againstMissiles: Bonus, otherwise: Bonus }),
      "protection-from-evil": Spell({ turns: Turns, bonus: Bonus }),
      "cure-light-wounds": Spell({ heals: TableDice }),
      bless: Spell({ range: Feet, turns: Turns, bonus: Bonus }),
      "hold-person": Spell({ range: Feet, turnsPerLevel: Turns, targets: Whole(1, 20) }),
      web: Spell({ range: Feet, length: Feet, radius: Feet, turns: TableDice, giantRounds: Whole(1, 100) }),
    },
    { description: "Each spell's level by class, and its numbers. Distances are in feet." },
  ),
  {
    "magic-missile": { level: { "magic-user": 1 }, range: [70, 140, 210], damage: "1d6+1", levelsPerMissile: 2 },
    sleep: { level: { "magic-user": 1 }, range: 240, radius: 10, turns: "4d4", sleepers: ["2d8", "2d6", "1d6", "1"] },
    shield: { level: { "magic-user": 1 }, turns: 2, againstMissiles: 2, otherwise: 4 },
    "protection-from-evil": { level: { "magic-user": 1, cleric: 1 }, turns: 6, bonus: 1 },
    "cure-light-wounds": { level: { cleric: 1 }, heals: "1d6+1" },
    bless: { level: { cleric: 2 }, range: 60, turns: 6, bonus: 1 },
    "hold-person": { level: { cleric: 2 }, range: 120, turnsPerLevel: 2, targets: 4 },
    web: { level: { "magic-user": 2 }, range: 10, length: 20, radius: 5, turns: "2d4", giantRounds: 2 },
  },
);

export type SpellName = keyof typeof spells.value;
export const SPELL_NAMES = Object.keys(spells.value) as SpellName[];

export const Slots = Type.Array(Whole(0, 20), { maxItems: 9 });
const SlotRows = Rows(
  { from: Whole(0, 99), slots: Slots },
  "From each level, the slots of spell level 1, 2 and so on.",
);

function slotRows(...levels: number[][]) {
  return levels.map((slots, index) => ({ from: index + 1, slots }));
}

/** The tables that all the d20 games share. */
export const MAGIC_TABLES = {
  spells,
  spellSlots: table(Exact({ cleric: SlotRows, "magic-user": SlotRows }), {
    cleric: slotRows([0], [1], [2], [2, 1], [2, 2]),
    "magic-user": slotRows([1], [2], [2, 1], [4, 2], [4, 2, 1]),
  }),
  potions: table(Named(TableDice, "What each potion heals."), { healing: "1d6+1", "extra-healing": "3d6+3" }),
};

export function strengthTable(
  description: string,
  rows: readonly (readonly [from: number, hit: number, damage: number])[],
) {
  return table(
    Rows({ from: Whole(0, 100), hit: Bonus, damage: Bonus }, description),
    rows.map(([from, hit, damage]) => ({ from, hit, damage })),
  );
}

export function armorTable(armorClasses: Record<string, number>) {
  return table(Named(Whole(-20, 20), "The armour class of each armour, without a shield."), armorClasses);
}

/** What the base reads. Each game brings its own weapons, with more columns, and its own armour. */
export interface Tables extends ValuesOf<typeof MAGIC_TABLES> {
  weapons: Record<string, Weapon>;
  armor: Record<string, number>;
}
