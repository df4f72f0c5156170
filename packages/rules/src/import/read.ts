import { type Finding, Reading } from "./reading.ts";
import { hasSkillRow, takeSkillRows } from "./skill-rows.ts";
import { findHeader, readSpreadsheet, takeSidewaysTable } from "./spreadsheet.ts";
import { readStatLines } from "./stat-lines.ts";
import { plainText } from "./text.ts";

/** Finds the creatures in any text, and the lines that describe none. It reads only as far as it is asked to. */
export function* readText(text: string): Generator<Finding> {
  const lines = text.split(/\r\n?|\n/);
  const header = hasSkillRow(text) ? undefined : findHeader(lines);
  if (!header) {
    yield* takeSidewaysTable(lines);
    return yield* readProse(lines.join("\n"));
  }

  // What stands above a header is its title, unless it is a stat line.
  for (const found of readProse(lines.slice(0, header.index).join("\n"))) if (found instanceof Reading) yield found;
  yield* readSpreadsheet(lines.slice(header.index), header.index + 1, header.delimiter);
}

function* readProse(text: string): Generator<Finding> {
  const lines = plainText(text).split("\n");
  yield* takeSkillRows(lines);
  yield* readStatLines(lines.join("\n"));
}
