import { isNumbering } from "../amounts.ts";
import { type Parsed, ParsedCreature } from "../parsed-creature.ts";
import { hasContent, quoted } from "../text.ts";
import { isTitle, readHeading } from "../values/heading.ts";
import { ALIGNED, cellOf, DELIMITERS, LONGEST_HEADER, MOST_LINES_ABOVE_HEADER, type Row, rowsOf } from "./cells.ts";
import { type Column, columnsOf } from "./columns.ts";
import { readRow } from "./row.ts";

/** Where a table begins, counting lines from 0, and what separates its cells. */
export interface Header {
  index: number;
  delimiter: string;
}

interface Table {
  title: string | undefined;
  columns: Column[];
  rows: Row[];
}

export function findHeader(lines: readonly string[]): Header | undefined {
  for (const [index, line] of lines.slice(0, MOST_LINES_ABOVE_HEADER).entries()) {
    if (line.length > LONGEST_HEADER) continue;
    const delimiter = DELIMITERS.find((delimiter) => columnsOf(line.split(delimiter).map(cellOf)));
    if (delimiter) return { index, delimiter };
  }
  return undefined;
}

/** Reads the lines from a header on. A later header starts another table. */
export function* readSpreadsheet(lines: readonly string[], { index, delimiter }: Header): Generator<Parsed> {
  const { rows, stop } = rowsOf(lines.slice(index), index + 1, delimiter);
  const above = lines.slice(0, index).findLast(hasContent)?.split(delimiter, 1) ?? [];
  for (const table of tablesIn(rows, titleIn(above.map(cellOf)))) yield* readTable(table, delimiter);
  if (stop) yield stop;
  else if (rows.length === 1)
    yield { line: index + 1, text: lines[index] ?? "", why: "is a header with no rows under it" };
}

function tablesIn(rows: readonly Row[], firstTitle: string | undefined): Table[] {
  const tables: Table[] = [];
  for (const row of rows.filter(({ cells }) => cells.some(hasContent))) {
    const last = tables.at(-1);
    const columns = columnsOf(row.cells);
    if (columns) {
      const title = last ? titleIn(last.rows.at(-1)?.cells ?? []) : firstTitle;
      if (title) last?.rows.pop();
      tables.push({ title, columns, rows: [] });
    } else if (last) last.rows.push(row);
    else tables.push({ title: undefined, columns: [], rows: [row] });
  }
  return tables;
}

function titleIn(cells: readonly string[]): string | undefined {
  const [title, ...others] = cells.filter(Boolean);
  return title && others.length === 0 && isTitle(title) ? title : undefined;
}

function* readTable({ title, columns, rows }: Table, delimiter: string): Generator<Parsed> {
  const counter = columns.findIndex(({ label, heading }) => label === "count" && /^(?:#|no\b|num)/i.test(heading));
  const numbered = counter >= 0 && isNumbering(rows.flatMap(({ cells }) => cells[counter] || []));

  for (const { line, cells } of rows) {
    if (delimiter === ALIGNED && cells.length < columns.length) {
      yield { line, text: cells.join(" "), why: "has fewer cells than the header. Put a dash in each gap" };
      continue;
    }
    const found = readRow(
      { line, cells: cells.map((cell, index) => (numbered && index === counter ? "" : cell)) },
      columns,
    );
    if (found instanceof ParsedCreature) {
      if (numbered)
        found.explain(`The column ${quoted(columns[counter]?.heading ?? "")} numbers the rows, so it is not a count.`);
      if (title && rows.length === 1 && found.name === undefined) readHeading(title, found);
    }
    yield found;
  }
}
