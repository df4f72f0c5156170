import { check, type Imported, type ImportedBlock, LIMITS, Lines, ok, type Result, refused } from "@affray/protocol";
import type { Ruleset } from "@affray/rules";
import { findRuleset, type Rulesets, readEncounter } from "@affray/rules";
import { decodeText } from "./decode.ts";
import { findCreatures } from "./find.ts";
import { muster } from "./muster.ts";
import { Reading, type RefusedLine } from "./reading.ts";
import { oneLine, quoted } from "./text.ts";
import { warnOfMixedScales } from "./values/armor-class.ts";

const MOST_REFUSALS_LISTED = 100;

/** Makes an encounter of a file's bytes: stat lines, a spreadsheet or an encounter's JSON. What it gives will open. */
export function importEncounter(rulesets: Rulesets, bytes: Uint8Array, rulesetId: string): Result<Imported> {
  const ruleset = findRuleset(rulesets, rulesetId);
  if (!ruleset.ok) return ruleset;
  if (bytes.length > LIMITS.encounterBytes) {
    return refused("too_large", `At most ${LIMITS.encounterBytes} bytes can be imported at once.`);
  }
  const text = decodeText(bytes);
  if (!text.ok) return text;
  return (text.value.trimStart().startsWith("{") ? fromJson : fromText)(text.value, ruleset.value);
}

function fromJson(text: string, ruleset: Ruleset): Result<Imported> {
  const { id } = ruleset;
  let given: { ruleset?: unknown };
  try {
    const parsed = JSON.parse(text);
    // What an import prints can be imported again.
    given = parsed.encounter ?? parsed;
  } catch (error) {
    return refused("bad_json", `That is not JSON: ${oneLine((error as Error).message)}.`);
  }
  const foreign = typeof given.ruleset === "string" && given.ruleset !== id;
  const origin = foreign ? `The encounter was written for ${quoted(String(given.ruleset))}` : "";
  const read = readEncounter([ruleset], { ...given, ruleset: id });
  if (!read.ok)
    return foreign ? refused("invalid", `${origin}, and does not fit ${id}: ${read.refusal.message}`) : read;
  const notes = foreign
    ? [`${origin}. Its figures are taken as they stand, though ${id} may scale them otherwise.`]
    : [];
  return ok({ encounter: read.value.encounter, notes, blocks: [], refused: [] });
}

function fromText(text: string, ruleset: Ruleset): Result<Imported> {
  const readings: Reading[] = [];
  const unused: RefusedLine[] = [];
  for (const found of findCreatures(text)) {
    if (!(found instanceof Reading)) unused.push(found);
    else if (readings.push(found) > LIMITS.combatants) {
      return refused("limit_reached", `Line ${found.line}: a fight holds only ${LIMITS.combatants} combatants.`);
    }
  }
  warnOfMixedScales(readings);

  const blocks: ImportedBlock[] = [];
  for (const reading of readings) {
    const block = checked(muster(reading, ruleset));
    if (block.ok) blocks.push(block.value);
    else unused.push({ line: reading.line, text: "", why: `does not fit ${ruleset.id}: ${block.refusal.message}` });
  }

  const refusals = listed(unused);
  if (blocks.length === 0) {
    const telling = unused.find(({ text }) => text === "") ?? unused[0];
    const others = unused.length > 1 ? " No other line could be used either." : "";
    return refused("invalid", telling ? sentenceFor(telling) + others : "There is nothing to read.");
  }
  blocks.sort((a, b) => a.line - b.line);
  const read = readEncounter([ruleset], {
    ruleset: ruleset.id,
    combatants: blocks.flatMap(({ combatants }) => combatants),
  });
  if (!read.ok) return read;
  const notes = [...blocks.flatMap(notesOn), ...refusals.map(({ message }) => message)];
  return ok({ encounter: read.value.encounter, notes, blocks, refused: refusals });
}

function checked(block: Result<ImportedBlock>): Result<ImportedBlock> {
  if (!block.ok) return block;
  const lines = check(Lines, block.value.combatants, block.value.name);
  return lines.ok ? block : lines;
}

function listed(unused: readonly RefusedLine[]): Imported["refused"] {
  const sorted = unused.toSorted((a, b) => a.line - b.line);
  const shown = sorted.slice(0, MOST_REFUSALS_LISTED).map((each) => ({ line: each.line, message: sentenceFor(each) }));
  const line = sorted[shown.length]?.line;
  if (line === undefined) return shown;
  return [...shown, { line, message: `From line ${line} on, ${sorted.length - shown.length} more were not used.` }];
}

function sentenceFor({ line, text, why }: RefusedLine): string {
  return text ? `Line ${line} ${why}: ${quoted(text)}.` : `Line ${line} ${why}`;
}

function notesOn({ name, converted, unread, needed, noted }: ImportedBlock): string[] {
  const kept = noted.length > 0 ? [`Kept in its notes for the referee: ${noted.join("; ")}.`] : [];
  return [...converted, ...unread, ...needed, ...kept].map((sentence) => `${name}: ${sentence}`);
}
