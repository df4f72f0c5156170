import { describesCombatant } from "./labels.ts";
import { findMarks } from "./prose/marks.ts";
import { hasSkillRow, takeSkillRows } from "./prose/skill-rows.ts";
import { readStatLines } from "./prose/stat-lines.ts";
import { type Finding, Reading } from "./reading.ts";
import { LONGEST_HEADER, MOST_ROWS } from "./table/cells.ts";
import { takeSidewaysTable } from "./table/sideways.ts";
import { findHeader, type Header, readSpreadsheet } from "./table/spreadsheet.ts";
import { plainText } from "./text.ts";

/** Finds the creatures in any text, and the lines that describe none. It reads only as far as it is asked to. */
export function* findCreatures(text: string): Generator<Finding> {
  const lines = text.split(/\r\n?|\n/);
  const header = hasSkillRow(text) ? undefined : findHeader(lines);
  if (!header) {
    yield* takeSidewaysTable(lines);
    return yield* readProse(lines);
  }

  // What stands above a header is its title, unless it is a stat line.
  for (const found of readProse(lines.slice(0, header.index))) if (found instanceof Reading) yield found;
  const end = endOfTable(lines, header);
  yield* readSpreadsheet(lines.slice(0, end), header);
  yield* readProse(lines.fill("", 0, end));
}

function* readProse(typed: readonly string[]): Generator<Finding> {
  const lines = plainText(typed.join("\n")).split("\n");
  yield* takeSkillRows(lines);
  yield* readStatLines(lines.join("\n"));
}

/** A table ends where stat lines begin, which is at the title of the first, if it has one. */
function endOfTable(lines: readonly string[], { index, delimiter }: Header): number {
  const labelsIn = (text: string) => findMarks(plainText(text)).map(({ label }) => label);
  const opensWithFigures = (line: string) => {
    const [first = ""] = line.split(delimiter, 1);
    if (line.length > LONGEST_HEADER || first.startsWith('"')) return false;
    return describesCombatant(labelsIn(first)) && labelsIn(line).length > 2;
  };
  const end = lines.slice(0, index + MOST_ROWS).findIndex((line, at) => at > index && opensWithFigures(line));
  if (end < 0) return lines.length;
  return lines[end - 1]?.includes(delimiter) ? end : end - 1;
}
