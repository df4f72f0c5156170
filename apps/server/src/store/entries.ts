import type { Audience } from "@affray/protocol";
import type { Sql } from "postgres";
import type { Metrics } from "../metrics.ts";

/** An entry with each audience's events as JSON text, which is how it is stored, published and sent. */
export interface StoredEntry extends Record<Audience, string> {
  seq: number;
  at: number;
}

/** What makes a command the same command. */
export interface CommandKey {
  seatId: string;
  commandId: string;
}

/** The `seatId` of what no seat asked for: the opening entry, deadlines, and the like. */
export const SERVER_SEAT = "server";

/** Reads the log. */
export class Entries {
  readonly #sql: Sql;
  readonly #metrics: Metrics;

  constructor(sql: Sql, metrics: Metrics) {
    this.#sql = sql;
    this.#metrics = metrics;
  }

  /** The entries with `after < seq <= through`. Ask for a page at a time: the embedded store blocks while it reads. */
  async between(fightId: string, after: number, through: number): Promise<StoredEntry[]> {
    const entries = await this.#sql<StoredEntry[]>`
      select seq, at, referee_events as referee, public_events as public from entries
      where fight_id = ${fightId} and seq > ${after} and seq <= ${through}
      order by seq`;
    this.#metrics.entriesRead.inc(entries.length);
    return entries;
  }

  /** The entry that a command became, if it did. */
  async seqOf(fightId: string, { seatId, commandId }: CommandKey): Promise<number | undefined> {
    const [entry] = await this.#sql<{ seq: number }[]>`
      select seq from entries
      where fight_id = ${fightId} and seat_id = ${seatId} and command_id = ${JSON.stringify(commandId)}`;
    return entry?.seq;
  }
}
