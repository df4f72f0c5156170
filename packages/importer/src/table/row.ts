import { describesCombatant, type Label, takesNumber, titleOf } from "../labels.ts";
import { type Parsed, ParsedCreature } from "../parsed-creature.ts";
import { quoted } from "../text.ts";
import { type Field, readFields } from "../values/fields.ts";
import type { Row } from "./cells.ts";
import type { Column } from "./columns.ts";

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}";
const DATE = new RegExp(
  String.raw`^(?:\d\d?[-. /]{1,2}${MONTH}|${MONTH}[-. /]{1,2}\d|\d\d?[-./]\d\d?[-./]\d{4}|\d{4}[-./]\d\d?[-./]\d|4\d{4}$)`,
  "i",
);
const DATE_WARNING =
  "a spreadsheet has made a date of something like 1-6 or 7/12. Format the column as text, and type it again";
const BLANK = /^(?::?-+:?|n\/?a|null|#n\/a)?$/i;
const BY_SIZE = /\bs\W?m\W+l\b/i;

/** One creature of a table. */
export function readRow({ line, cells }: Row, columns: readonly Column[]): Parsed {
  const refusal = (why: string) => ({ line, text: cells.filter(Boolean).join(", "), why });
  if (cells.slice(columns.length).some(Boolean)) {
    return refusal("has more cells than the header. Put quotation marks around a cell that holds the separator");
  }
  const creature = new ParsedCreature(line);
  const fields = fieldsOf(cells, columns, creature);
  if (!describesCombatant(fields.map(({ label }) => label))) {
    return refusal("has no armour class, Hit Dice, hit points or class");
  }
  if (/^(?:totals?|sum|average)\b:?$/i.test(cells.find(Boolean) ?? "")) return refusal("sums up the other rows");

  readFields(fields, creature);
  const isParty = columns.some(({ label, heading }) => label === "player" || /^(?:pc|char(?!is)|hero)/i.test(heading));
  creature.player = isParty || (creature.block.class !== undefined && creature.block.hitDice === undefined);
  return creature;
}

function fieldsOf(cells: readonly string[], columns: readonly Column[], creature: ParsedCreature): Field[] {
  const fields: Field[] = [];
  for (const [index, column] of columns.entries()) {
    const cell = cells[index] ?? "";
    const field = BLANK.test(cell) ? undefined : fieldOf(cell, column, creature);
    if (!field) continue;
    const earlier = column.extra === "number" && fields.find(({ label }) => label === field.label);
    if (!earlier) fields.push(field);
    else {
      earlier.value += ` / ${field.value}`;
      if (field.label !== "weapons") creature.explain("Its numbered attacks are all made in the same round.");
    }
  }
  return fields;
}

function fieldOf(cell: string, { heading, label, extra }: Column, creature: ParsedCreature): Field | undefined {
  if (!label) return void creature.skip(`${heading} ${cell}`, "its column is not one that Affray knows");
  if (holdsFigures(label) && DATE.test(cell)) return void creature.skip(`${titleOf(label)} ${cell}`, DATE_WARNING);
  if (label === "damage" && BY_SIZE.test(heading)) {
    const [value = "", ...large] = cell.split("/");
    creature.note("Damage to large foes", large.join("/"));
    return { label, value };
  }
  // Under "No.", a number is how many there are, and dice are how many there usually are.
  if (label === "count" && /^n/i.test(heading) && /\D/.test(cell)) return { label: "appearing", value: cell };
  if (extra === "brackets") creature.explain(`The column ${quoted(heading)} is read as plain "${titleOf(label)}".`);
  return { label, value: cell };
}

function holdsFigures(label: Label): boolean {
  return label !== "experience" && (takesNumber(label) || label === "damage" || label === "attacks");
}
