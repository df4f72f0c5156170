import { labelFor } from "../labels.ts";
import type { Parsed } from "../parsed-creature.ts";
import { hasContent } from "../text.ts";
import { DELIMITERS, LONGEST_HEADER, MOST_COLUMNS, MOST_LINES_ABOVE_HEADER, rowsOf } from "./cells.ts";
import { columnsOf } from "./columns.ts";
import { readRow } from "./row.ts";

/** Reads a table with its labels down the side and a creature to each column, and blanks the lines that it took. */
export function* takeSidewaysTable(lines: string[]): Generator<Parsed> {
  const top = lines.slice(0, MOST_LINES_ABOVE_HEADER + MOST_COLUMNS).map((line) => line.replace(/^\|/, ""));
  for (const delimiter of DELIMITERS) {
    const isRow = (line: string) => {
      const [first = "", ...others] = line.length > LONGEST_HEADER ? [] : line.split(delimiter, MOST_COLUMNS);
      return (
        others.length > 1 &&
        labelFor(first, "header") !== undefined &&
        !others.some((cell) => cell.trim().endsWith(":"))
      );
    };
    const first = top.slice(0, MOST_LINES_ABOVE_HEADER).findIndex(isRow);
    if (first < 0) continue;
    // The names may stand above, over an empty corner and a Markdown table's rule.
    const above = first - (/^[ :]*-[-:| ]*$/.test(top[first - 1] ?? "") ? 2 : 1);
    const start = top[above]?.replace(/^ (?=\|)/, "").startsWith(delimiter) ? above : first;
    const end = top.findLastIndex(isRow) + 1;
    const { rows, stop } = rowsOf(top.slice(start, end), start + 1, delimiter);
    const columns = columnsOf(rows.map(({ cells }, index) => cells[0] || (index === 0 ? "Name" : "")));
    if (!columns || stop) continue;

    lines.fill("", start, end);
    for (let index = 1; index < Math.max(...rows.map(({ cells }) => cells.length)); index++) {
      const cells = rows.map((row) => row.cells[index] ?? "");
      if (cells.some(hasContent)) yield readRow({ line: start + 1, cells }, columns);
    }
    return;
  }
}
