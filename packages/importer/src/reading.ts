import type { StatBlock } from "@affray/rules";
import { hasSubstance, quoted, trimmed } from "./text.ts";
import { diceFor, isRange } from "./values/amounts.ts";

/** One creature as it was read, with an account of every word that did not simply become a figure. */
export class Reading {
  readonly line: number;
  readonly block: StatBlock = {};
  name?: string;
  count?: number | string;
  side?: string;
  player = false;
  presentHitPoints?: number;
  /** How its armour class was taken, if no label or twin told which way it runs. */
  armorScale?: "ascending" | "descending" | "from 0";
  mount?: Reading;
  /** Understood, but nothing that a ruleset plays: "Alignment", "Chaotic". */
  readonly remarks: { label: string; value: string }[] = [];
  readonly converted = new Set<string>();
  readonly unread: { text: string; why?: string }[] = [];

  constructor(line: number) {
    this.line = line;
  }

  remark(label: string, text: string): void {
    const value = trimmed(text);
    if (hasSubstance(value) && !/^(?:nil|none|n\/a)$/i.test(value)) this.remarks.push({ label, value });
  }

  convert(sentence: string): void {
    this.converted.add(sentence);
  }

  skip(text: string, why?: string): void {
    if (hasSubstance(text)) this.unread.push({ text: trimmed(text), why });
  }

  /** The dice for what was typed. A range's conversion goes on record. */
  dice(what: string, typed: string): string | undefined {
    const dice = diceFor(typed);
    if (dice && isRange(typed)) this.convert(`${what} ${quoted(typed)} is read as ${dice}.`);
    return dice;
  }
}

export interface RefusedLine {
  line: number;
  text: string;
  /** Follows "Line 3": "is not a stat line". */
  why: string;
}

/** What a reader finds, in the order of the text. */
export type Finding = Reading | RefusedLine;

/** Reads the start of a value, and gives what is left of it. Gives nothing if it cannot read the value. */
export type ValueReader = (value: string, reading: Reading) => string | undefined;
