import { ALIGNED, cellOf, DELIMITERS, MOST_COLUMNS, type Row, rowsOf } from "./cells.ts";
import { type Field, readFields } from "./fields.ts";
import { describesCombatant, type Label, labelFor, takesNumber, titleOf } from "./labels.ts";
import { type Finding, Reading } from "./reading.ts";
import { hasSubstance } from "./text.ts";

const MOST_LINES_ABOVE_HEADER = 30;
const LONGEST_HEADER = 2_000;

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}";
const DATE = new RegExp(
  String.raw`^(?:\d\d?[-. /]{1,2}${MONTH}|${MONTH}[-. /]{1,2}\d|\d\d?[-./]\d\d?[-./]\d{4}|\d{4}[-./]\d\d?[-./]\d|4\d{4}$)`,
  "i",
);
const BLANK = /^(?:-+|n\/?a|null|#n\/a)?$/i;

interface Column {
  heading: string;
  label: Label | undefined;
}

/** Where a table begins, counting lines from 0, and what parts its cells. */
export function findHeader(lines: readonly string[]): { index: number; delimiter: string } | undefined {
  for (const [index, line] of lines.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    if (line.length > LONGEST_HEADER) continue;
    const delimiter = DELIMITERS.find((delimiter) => columnsOf(line.split(delimiter).map(cellOf)));
    if (delimiter) return { index, delimiter };
  }
  return undefined;
}

/** Reads a table from its header on. A later header starts another table. */
export function* readSpreadsheet(lines: readonly string[], firstLine: number, delimiter: string): Generator<Finding> {
  const { rows, stop } = rowsOf(lines, firstLine, delimiter);
  let columns: Column[] = [];
  for (const row of rows) {
    const header = columnsOf(row.cells);
    if (header) columns = header;
    else if (!row.cells.some(hasSubstance)) continue;
    else if (delimiter === ALIGNED && row.cells.length < columns.length) {
      yield {
        line: row.line,
        text: row.cells.join(" "),
        why: "has fewer cells than the header. Put a dash in each gap",
      };
    } else yield readRow(row, columns);
  }
  if (stop) yield stop;
  else if (rows.length === 1) yield { line: firstLine, text: lines[0] ?? "", why: "is a header with no rows under it" };
}

/** Reads a table with its labels down the side and a creature to each column, and blanks the lines that it took. */
export function* takeSidewaysTable(lines: string[]): Generator<Finding> {
  for (const delimiter of DELIMITERS) {
    const isRow = (line = "") => {
      const [first = "", ...others] = line.length > LONGEST_HEADER ? [] : line.split(delimiter, MOST_COLUMNS);
      return others.length > 1 && labelFor(first) !== undefined && !others.some((cell) => cell.trim().endsWith(":"));
    };
    const first = lines.slice(0, MOST_LINES_ABOVE_HEADER).findIndex(isRow);
    if (first < 0) continue;
    const start = lines[first - 1]?.startsWith(delimiter) ? first - 1 : first;
    const end = lines.slice(0, first + MOST_COLUMNS).findLastIndex(isRow) + 1;
    const { rows, stop } = rowsOf(lines.slice(start, end), start + 1, delimiter);
    const columns = columnsOf(rows.map(({ cells }, index) => cells[0] || (index === 0 ? "Name" : "")));
    if (!columns || stop) continue;

    lines.fill("", start, end);
    for (let index = 1; index < Math.max(...rows.map(({ cells }) => cells.length)); index++) {
      const cells = rows.map((row) => row.cells[index] ?? "");
      if (cells.some(hasSubstance)) yield readRow({ line: start + 1, cells }, columns);
    }
    return;
  }
}

function columnsOf(cells: readonly string[]): Column[] | undefined {
  if (cells.length < 2 || cells.length > MOST_COLUMNS) return undefined;
  const columns = cells.map((heading) => ({
    heading,
    label: labelFor(heading) ?? labelFor(heading.split("(")[0] ?? ""),
  }));
  const labels = columns.flatMap(({ label }) => label ?? []);
  const hasFigures = cells.filter((cell) => /(?:^| )\d/.test(cell) && !labelFor(cell)).length > labels.length / 3;
  if (labels.length < 2 || hasFigures || !describesCombatant(labels)) return undefined;

  const unlabelled = columns.find(({ label, heading }) => !label && heading) ?? columns.find(({ label }) => !label);
  const standIn = columns[0]?.label === undefined && columns[0]?.heading ? columns[0] : unlabelled;
  if (!labels.includes("name") && standIn && columns.indexOf(standIn) <= 1) standIn.label = "name";
  return columns;
}

function readRow({ line, cells }: Row, columns: readonly Column[]): Finding {
  const refusal = (why: string) => ({ line, text: cells.filter(Boolean).join(", "), why });
  if (cells.slice(columns.length).some(Boolean)) {
    return refusal("has more cells than the header. Put quotation marks around a cell that holds the separator");
  }
  const reading = new Reading(line);
  const fields: Field[] = [];
  columns.forEach(({ heading, label }, index) => {
    const value = cells[index] ?? "";
    if (BLANK.test(value)) return;
    if (!label) reading.skip(`${heading} ${value}`, "its column is not one that Affray knows");
    else if (holdsFigures(label) && DATE.test(value)) {
      const cure = "Format the column as text, and type it again";
      reading.skip(
        `${titleOf(label)} ${value}`,
        `a spreadsheet has made a date of something like 1-6 or 7/12. ${cure}`,
      );
    } else fields.push({ label, value });
  });

  const labels = fields.map(({ label }) => label);
  if (!describesCombatant(labels)) return refusal("has no armour class, Hit Dice, hit points or class");
  if (/^(?:totals?|sum|average)\b:?$/i.test(cells.find(Boolean) ?? "")) return refusal("sums up the other rows");
  readFields(fields, reading);
  const isParty = columns.some(({ label, heading }) => label === "player" || /^(?:pc|char|hero)/i.test(heading));
  reading.player = isParty || (reading.block.class !== undefined && reading.block.hitDice === undefined);
  return reading;
}

function holdsFigures(label: Label): boolean {
  return label !== "experience" && (takesNumber(label) || label === "damage" || label === "attacks");
}
