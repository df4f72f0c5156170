import { type Imported, type ImportedBlock, LIMITS, ok, type Result, refused } from "@affray/protocol";
import { type Ruleset, readEncounter } from "@affray/rules";
import { type Parsed, ParsedCreature, type RefusedLine } from "./parsed-creature.ts";
import { quoted } from "./text.ts";
import { toBlock } from "./to-block.ts";
import { warnOfMixedScales } from "./values/armor-class.ts";

const MOST_REFUSALS_LISTED = 100;

/** Makes an encounter of the creatures that fit the ruleset, with notes on them and on the lines that were not used. */
export function toEncounter(parsed: Iterable<Parsed>, ruleset: Ruleset): Result<Imported> {
  const creatures: ParsedCreature[] = [];
  const unused: RefusedLine[] = [];
  for (const found of parsed) {
    if (!(found instanceof ParsedCreature)) unused.push(found);
    else if (creatures.push(found) > LIMITS.combatants) {
      return refused("limit_reached", `Line ${found.line}: a fight holds only ${LIMITS.combatants} combatants.`);
    }
  }
  warnOfMixedScales(creatures);

  const blocks: ImportedBlock[] = [];
  for (const creature of creatures) {
    const block = toBlock(creature, ruleset);
    if (block.ok) blocks.push(block.value);
    else {
      const { message, field } = block.refusal;
      unused.push({ line: creature.line, text: "", why: `does not fit ${ruleset.id}: ${message}`, field });
    }
  }

  const refusals = refusalsOf(unused);
  if (blocks.length === 0) {
    const firstCause = unused.find(({ text }) => text === "") ?? unused[0];
    const others = unused.length > 1 ? " No other line could be used either." : "";
    return refused(
      "invalid",
      firstCause ? sentenceFor(firstCause) + others : "There is nothing to read.",
      firstCause?.field,
    );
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

function refusalsOf(unused: readonly RefusedLine[]): Imported["refused"] {
  const sorted = unused.toSorted((a, b) => a.line - b.line);
  const shown = sorted
    .slice(0, MOST_REFUSALS_LISTED)
    .map((each) => ({ line: each.line, message: sentenceFor(each), field: each.field }));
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
