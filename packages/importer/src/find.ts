import { describesCombatant } from "./labels.ts";
import { type Parsed, ParsedCreature } from "./parsed-creature.ts";
import { findLabels } from "./prose/find-labels.ts";
import { hasSkillRow, takeSkillRows } from "./prose/skill-rows.ts";
import { readStatLines } from "./prose/stat-lines.ts";
import { LONGEST_HEADER, MOST_ROWS } from "./table/cells.ts";
import { takeSidewaysTable } from "./table/sideways.ts";
import { findHeader, type Header, readSpreadsheet } from "./table/spreadsheet.ts";
import { plainText } from "./text.ts";

/** Finds the creatures in any text, and the lines that describe none. It is lazy, so a caller can stop at a limit. */
export function* findCreatures(text: string): Generator<Parsed> {
  const lines = text.split(/\r\n?|\n/);
  const header = hasSkillRow(text) ? undefined : findHeader(lines);
  if (!header) {
    yield* takeSidewaysTable(lines);
    return yield* readProse(lines);
  }

  // Lines above the header are titles, so they are not refused. Stat lines among them are still read.
  for (const found of readProse(lines.slice(0, header.index))) if (found instanceof ParsedCreature) yield found;
  const end = endOfTable(lines, header);
  yield* readSpreadsheet(lines.slice(0, end), header);
  yield* readProse(lines.fill("", 0, end));
}

function* readProse(typed: readonly string[]): Generator<Parsed> {
  const lines = plainText(typed.join("\n")).split("\n");
  yield* takeSkillRows(lines);
  yield* readStatLines(lines.join("\n"));
}

/** A table ends at the first stat line below it, or at that line's title. */
function endOfTable(lines: readonly string[], { index, delimiter }: Header): number {
  const labelsIn = (text: string) => findLabels(plainText(text)).map(({ label }) => label);
  const opensWithFigures = (line: string) => {
    const [first = ""] = line.split(delimiter, 1);
    if (line.length > LONGEST_HEADER || first.startsWith('"')) return false;
    return describesCombatant(labelsIn(first)) && labelsIn(line).length > 2;
  };
  const end = lines.slice(0, index + MOST_ROWS).findIndex((line, at) => at > index && opensWithFigures(line));
  if (end < 0) return lines.length;
  return lines[end - 1]?.includes(delimiter) ? end : end - 1;
}
