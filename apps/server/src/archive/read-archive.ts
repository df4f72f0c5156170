import { isUtf8 } from "node:buffer";
import {
  type Audience,
  applyUntrusted,
  check,
  type Event,
  ExportHeader,
  LIMITS,
  ok,
  type Result,
  refused,
  View,
  WholeEntry,
} from "@affray/protocol";
import { isUtf16, linesOf, verifyDice } from "@affray/protocol/verify";
import { type Fight, type Rulesets, type Views, validateState } from "@affray/rules";
import type { StoredEntry } from "../store/entries.ts";
import { parseJson } from "../util/json.ts";
import type { TimeSlices } from "./time-slices.ts";

/** A whole export that has passed every check. */
export interface Archive {
  entries: StoredEntry[];
  /** After the last entry. */
  views: Views;
  /** By key, the faces shown since the last resolution began. */
  shown: Record<string, number[]>;
}

/** Any time that a clock could show will do, in any order, since a wrong clock may have stamped the entry. */
const LAST_DATE = 8.64e15;

const NOT_AN_EXPORT = refused("invalid", "This is not the header of a JSON Lines export. Markdown cannot be restored.");

/** Checks a file from outside, whole. */
export async function readArchive(rulesets: Rulesets, file: Uint8Array, slices: TimeSlices): Promise<Result<Archive>> {
  // Saved in another encoding, its names would come back garbled.
  if (!isUtf8(file) && !isUtf16(file)) return refused("invalid", "The file is not text in UTF-8, as an export is.");
  const reader = new Reader(rulesets, slices);
  let number = 0;
  for await (const line of linesOf([file])) {
    number++;
    const read = await reader.read(line);
    if (read.ok) continue;
    const { code, message } = read.refusal;
    return refused(code === "limit_reached" ? code : "invalid", `Line ${number}: ${message}`);
  }
  const archive = reader.finish();
  if (!archive.ok) return archive;

  const { outcome, message } = await verifyDice(slices.spread(linesOf([file])));
  if (outcome === "failed" || outcome === "not_a_log") return refused("invalid", message);
  const agree = (outcome === "not_ended") === (archive.value.views.referee.seed === undefined);
  return agree ? archive : refused("invalid", "The events and the view disagree on whether the fight has ended.");
}

class Reader {
  readonly #entries: StoredEntry[] = [];
  readonly #views: Partial<Views> = {};
  readonly #shown = new Map<string, number[]>();
  readonly #rulesets: Rulesets;
  readonly #slices: TimeSlices;
  #header: ExportHeader | undefined;
  #state: Fight | undefined;

  constructor(rulesets: Rulesets, slices: TimeSlices) {
    this.#rulesets = rulesets;
    this.#slices = slices;
  }

  async read(line: string): Promise<Result<unknown>> {
    const time = await this.#slices.next();
    if (!time.ok || !line.trim()) return time;
    const json = parseJson(line);
    if (!json.ok) return this.#header ? json : NOT_AN_EXPORT;
    return this.#header ? this.#readEntry(json.value, this.#header) : this.#readHeader(json.value);
  }

  finish(): Result<Archive> {
    const [entries, head] = [this.#entries, this.#header?.head];
    const { referee, public: known } = this.#views;
    if (!head) return refused("invalid", "The file is empty.");
    if (entries.length < head || !referee || !known) {
      return refused("invalid", `The file is cut short: it has ${entries.length} of its ${head} entries.`);
    }
    return ok({ entries, views: { referee, public: known }, shown: Object.fromEntries(this.#shown) });
  }

  #readHeader(value: unknown): Result<unknown> {
    const header = check(ExportHeader, value, "header");
    if (!header.ok) return header;
    if (header.value.audience !== "referee") {
      return refused(
        "invalid",
        "This is a player's export, which lacks the secrets. Only a whole one can be restored.",
      );
    }
    if (header.value.head > LIMITS.entriesPerFight + LIMITS.entriesKeptForReferee) {
      return refused("limit_reached", `A fight has at most ${LIMITS.entriesPerFight} entries.`);
    }
    this.#header = header.value;
    return header;
  }

  async #readEntry(value: unknown, { head, ruleset }: ExportHeader): Promise<Result<unknown>> {
    const entry = check(WholeEntry, value, "entry");
    if (!entry.ok) return entry;
    const { seq, at, events, publicEvents } = entry.value;
    const due = this.#entries.length + 1;
    if (seq !== due) return refused("invalid", `Entry ${due} is expected here, and not entry ${seq}.`);
    if (seq > head) return refused("invalid", `The header promises only ${head} entries.`);
    if (at < 0 || at > LAST_DATE)
      return refused("invalid", "The entry's time is before 1970, or too far in the future.");

    const known = await this.#fold("public", publicEvents);
    if (!known.ok) return known;
    const whole = await this.#fold("referee", events);
    if (!whole.ok) return whole;
    if (whole.value.ruleset !== ruleset) return refused("invalid", "The fight's ruleset is not the header's.");

    for (const event of events) {
      if (event.type === "began") this.#shown.clear();
      if (event.type === "rolled" && event.key) this.#shown.set(event.key, event.faces);
    }
    this.#entries.push({ seq, at, referee: JSON.stringify(events), public: JSON.stringify(publicEvents) });
    const state = validateState(this.#rulesets, whole.value, this.#state);
    if (state.ok) this.#state = state.value;
    return state;
  }

  async #fold(audience: Audience, events: Event[]): Promise<Result<View>> {
    let value: unknown = this.#views[audience];
    for (const operation of events.flatMap((event) => (event.type === "changed" ? event.patch : []))) {
      const time = await this.#slices.next();
      const applied = time.ok ? applyUntrusted(value, operation) : time;
      if (!applied.ok) return applied;
      value = applied.value;
    }
    const view = check(View, value, `The ${audience} view`);
    if (view.ok) this.#views[audience] = view.value;
    return view;
  }
}
