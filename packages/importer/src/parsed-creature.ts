import type { StatBlock } from "@affray/rules";
import { diceFor, isRange } from "./amounts.ts";
import { hasContent, quoted, trimmed } from "./text.ts";

/** One creature's figures, with a record of all text that was converted, only noted, or not understood. */
export class ParsedCreature {
  readonly line: number;
  readonly block: StatBlock = {};
  name?: string;
  count?: number | string;
  side?: string;
  player = false;
  currentHitPoints?: number;
  /** The scale assumed for an armour class that has neither a clear label nor a second figure. */
  armorScale?: "ascending" | "descending" | "from 0";
  mount?: ParsedCreature;
  /** Understood, but played by no ruleset: "Alignment", "Chaotic". */
  readonly notes: { label: string; value: string }[] = [];
  readonly converted = new Set<string>();
  readonly unread: { text: string; why?: string }[] = [];

  constructor(line: number) {
    this.line = line;
  }

  note(label: string, text: string): void {
    const value = trimmed(text);
    if (hasContent(value) && !/^(?:nil|none|n\/a)$/i.test(value)) this.notes.push({ label, value });
  }

  explain(sentence: string): void {
    this.converted.add(sentence);
  }

  skip(text: string, why?: string): void {
    if (hasContent(text)) this.unread.push({ text: trimmed(text), why });
  }

  /** The dice for what was typed. If that was a range, the conversion is recorded. */
  dice(what: string, typed: string): string | undefined {
    const dice = diceFor(typed);
    if (dice && isRange(typed)) this.explain(`${what} ${quoted(typed)} is read as ${dice}.`);
    return dice;
  }
}

export interface RefusedLine {
  line: number;
  text: string;
  /** Follows "Line 3": "is not a stat line". */
  why: string;
  /** The path that `why` names, if any. */
  field?: string;
}

export type Parsed = ParsedCreature | RefusedLine;

/** Reads the start of a value, and returns the rest of it. Returns undefined if it cannot read the value. */
export type ValueReader = (value: string, creature: ParsedCreature) => string | undefined;
