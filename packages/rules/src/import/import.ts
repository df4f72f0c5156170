import { check, type Imported, type ImportedBlock, LIMITS, Lines, ok, type Result, refused } from "@affray/protocol";
import { readEncounter } from "../encounter/encounter.ts";
import { findRuleset } from "../encounter/rulesets.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { decodeText } from "./decode.ts";
import { muster } from "./muster.ts";
import { readText } from "./read.ts";
import { Reading, type RefusedLine } from "./reading.ts";
import { oneLine, quoted } from "./text.ts";

const MOST_REFUSALS_LISTED = 100;

/** Makes an encounter of a file's bytes: stat lines, a spreadsheet or an encounter's JSON. What it gives will open. */
export function importEncounter(bytes: Uint8Array, rulesetId: string): Result<Imported> {
  const ruleset = findRuleset(rulesetId);
  if (!ruleset.ok) return ruleset;
  if (bytes.length > LIMITS.encounterBytes) {
    return refused("too_large", `At most ${LIMITS.encounterBytes} bytes can be imported at once.`);
  }
  const text = decodeText(bytes);
  if (!text.ok) return text;
  return (text.value.trimStart().startsWith("{") ? fromJson : fromText)(text.value, ruleset.value);
}

function fromJson(text: string, { id }: Ruleset): Result<Imported> {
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
  const read = readEncounter({ ...given, ruleset: id });
  if (!read.ok)
    return foreign ? refused("invalid", `${origin}, and does not fit ${id}: ${read.refusal.message}`) : read;
  const notes = foreign
    ? [`${origin}. Its figures are taken as they stand, though ${id} may scale them otherwise.`]
    : [];
  return ok({ encounter: read.value.encounter, notes, blocks: [], refused: [] });
}

function fromText(text: string, ruleset: Ruleset): Result<Imported> {
  const blocks: ImportedBlock[] = [];
  const strays: RefusedLine[] = [];
  let creatures = 0;
  for (const found of readText(text)) {
    if (!(found instanceof Reading)) strays.push(found);
    else if (++creatures > LIMITS.combatants) {
      return refused("limit_reached", `Line ${found.line}: a fight holds only ${LIMITS.combatants} combatants.`);
    } else {
      const block = checked(muster(found, ruleset));
      if (block.ok) blocks.push(block.value);
      else strays.push({ line: found.line, text: "", why: `does not fit ${ruleset.id}: ${block.refusal.message}` });
    }
  }

  const refusals = listed(strays);
  if (blocks.length === 0) {
    const telling = strays.find(({ text }) => text === "") ?? strays[0];
    const others = strays.length > 1 ? " No other line could be used either." : "";
    return refused("invalid", telling ? sentenceFor(telling) + others : "There is nothing to read.");
  }
  blocks.sort((a, b) => a.line - b.line);
  const read = readEncounter({ ruleset: ruleset.id, combatants: blocks.flatMap(({ combatants }) => combatants) });
  if (!read.ok) return read;
  const notes = [...blocks.flatMap(notesOn), ...refusals.map(({ message }) => message)];
  return ok({ encounter: read.value.encounter, notes, blocks, refused: refusals });
}

function checked(block: Result<ImportedBlock>): Result<ImportedBlock> {
  if (!block.ok) return block;
  const lines = check(Lines, block.value.combatants, block.value.name);
  return lines.ok ? block : lines;
}

function listed(strays: readonly RefusedLine[]): Imported["refused"] {
  const sorted = strays.toSorted((a, b) => a.line - b.line);
  const shown = sorted
    .slice(0, MOST_REFUSALS_LISTED)
    .map((stray) => ({ line: stray.line, message: sentenceFor(stray) }));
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
