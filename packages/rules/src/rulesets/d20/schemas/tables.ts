import { Exact } from "@affray/protocol";
import {
  FormatRegistry,
  type SchemaOptions,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  Type,
} from "@sinclair/typebox";
import { parseDice } from "../../../kit/index.ts";
import type { ClassName } from "../names.ts";

export function Whole(minimum: number, maximum: number, options: SchemaOptions = {}) {
  return Type.Integer({ minimum, maximum, ...options });
}

export const Bonus = Whole(-20, 20);

/** Narrower than a sheet's dice, so that whatever a table's schema lets in can be rolled. */
// A pattern cannot tell whether a range rises.
FormatRegistry.Set("dice", (text) => parseDice(text) !== undefined);

const expected = 'must be dice, such as "2d6+1", or a rising range, such as "2-8"';
export const TableDice = Type.Union([
  Type.String({ pattern: "^(([1-9]\\d?)?d[1-9]\\d{0,2}([+-]\\d{1,3})?|\\d{1,3})$", expected }),
  Type.String({ pattern: "^\\d{1,3}[-–]\\d{1,3}$", format: "dice", expected }),
]);

export function Rows<P extends TProperties>(row: P, description: string) {
  return Type.Array(Exact(row), { minItems: 1, maxItems: 100, description });
}

/** A table whose rows have names that sheets use. */
export function NamedRows<S extends TSchema>(row: S, description: string) {
  const name = Type.String({ pattern: "^[a-z][a-z0-9-]{0,29}$" });
  return Type.Record(name, row, { additionalProperties: false, maxProperties: 200, description });
}

export function ByClass<S extends TSchema>(rows: S, description: string) {
  return Exact({ fighter: rows, cleric: rows, "magic-user": rows, thief: rows }, { description });
}

export function table<S extends TSchema>(schema: S, value: Static<S>): { schema: S; value: Static<S> } {
  return { schema, value };
}

/** A table of one row, whose fields are fixed. */
export function fixedTable<P extends TProperties>(description: string, fields: P, value: Static<TObject<P>>) {
  return table(Exact(fields, { description }), value);
}

export type ValuesOf<T extends Record<string, { value: unknown }>> = { [Name in keyof T]: T[Name]["value"] };

/** The row whose band holds a value. Each runs from its `from` to the next, and the outer bands have no end. */
export function rowFor<Row extends { from: number }>(rows: readonly Row[], value: number): Row {
  return rowBy(rows, value, startOf);
}

export function rowBy<Row>(rows: readonly Row[], value: number, from: (row: Row) => number): Row {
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

const Save = Whole(0, 30);
export const saveColumns = { poison: Save, wands: Save, stone: Save, breath: Save, spells: Save };

export const Ranges = Type.Array(Whole(1, 10_000), {
  minItems: 3,
  maxItems: 3,
  description: "The upper bounds of short, medium and long range, in feet.",
});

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
  return table(NamedRows(Whole(-20, 20), "The armour class of each armour, without a shield."), armorClasses);
}

export function rangeTable(toHit: { short: number; medium: number; long: number }) {
  return fixedTable("To hit at each range.", { short: Bonus, medium: Bonus, long: Bonus }, toHit);
}

export function hitDieTable(sides: Record<ClassName, number>) {
  return table(ByClass(Whole(1, 100), "The sides of each class's Hit Die."), sides);
}
