import { type Audience, LIMITS, ok, type Refusal, type Result } from "@affray/protocol";
import type { Sql } from "postgres";
import type { Metrics } from "../metrics.ts";
import type { Disk } from "./disk.ts";
import type { Mark } from "./mark.ts";

/** An entry with each audience's events as JSON text, which is how it is stored, published and sent. */
export interface StoredEntry extends Mark, Record<Audience, string> {}

/** About how many bytes these are. */
export function sizeOf(entries: readonly StoredEntry[]): number {
  return entries.reduce((sum, entry) => sum + entry.referee.length + entry.public.length, 0);
}

/** A page of the log takes no more entries once it is this large. */
export const PAGE_BYTES = 1024 * 1024;

/** Identifies a command, however often it is sent. */
export interface CommandKey {
  seatId: string;
  commandId: string;
}

/** The `seatId` of what no seat asked for: the opening entry, deadlines, and the like. */
export const SERVER_SEAT = "server";

/** Starts the id of the server's command that leads a fight past its next one, which is about to be deleted. */
export const SKIP_DELETED = "skip:";

/** Reads the log, and keeps the answer that each command id has had. */
export class Entries {
  readonly #sql: Sql;
  readonly #disk: Disk;
  readonly #metrics: Metrics;

  constructor(sql: Sql, metrics: Metrics, disk: Disk) {
    this.#sql = sql;
    this.#disk = disk;
    this.#metrics = metrics;
  }

  /**
   * The entries with `after < seq <= through`, or the first of them that fill `PAGE_BYTES`. Ask for a page at a time:
   * the embedded store blocks while it reads. The lengths come from the rows' headers, so what is left out is not read.
   * Gives none if the log lacks the entry `known`, since they might then belong to another log than the caller's.
   */
  async between(fightId: string, after: number, through: number, known?: Mark): Promise<StoredEntry[]> {
    const entries = await this.#sql<StoredEntry[]>`
      select seq, at, digest, referee_events as referee, public_events as public from (
        select *, sum(octet_length(referee_events) + octet_length(public_events))
          over (order by seq rows between unbounded preceding and 1 preceding) as bytes_before
        from entries where fight_id = ${fightId} and seq > ${after} and seq <= ${through}
      ) as page
      where coalesce(bytes_before, 0) < ${PAGE_BYTES} and (${!known} or exists (
        select from entries where fight_id = ${fightId} and seq = ${known?.seq ?? 0} and at = ${known?.at ?? 0}
          and digest is not distinct from ${known?.digest ?? null}
      ))
      order by seq`;
    this.#metrics.entriesRead.inc(entries.length);
    return entries;
  }

  /** The latest time among the thousand entries up to `seq`. It is that entry's own, unless the clock went back. */
  async latestTime(fightId: string, seq: number): Promise<number> {
    const [{ at }] = await this.#sql<[{ at: number }]>`
      select coalesce(max(at), 0) as at from entries
      where fight_id = ${fightId} and seq between ${Math.max(1, seq - 999)} and ${seq}`;
    return at;
  }

  /** The `seq` of the entry that a command became, or its stored refusal, if there is either. */
  async answerTo(fightId: string, { seatId, commandId }: CommandKey): Promise<Result<number> | undefined> {
    const [row] = await this.#sql<{ seq: number; refusal: string | null }[]>`
      select seq, case when seq < 0 then referee_events end as refusal from entries
      where fight_id = ${fightId} and seat_id = ${seatId} and command_id = ${JSON.stringify(commandId)}`;
    return row && (row.refusal ? { ok: false, refusal: JSON.parse(row.refusal) } : ok(row.seq));
  }

  /**
   * Makes a refusal final. It is stored among the entries, below the log at a negative `seq`, so that the one unique
   * index decides between it and any copy of the command that is still on its way. False if a rival row came first.
   * A fight that has been flooded with as many refusals as it may have entries stores no more.
   */
  async storeRefusal(fightId: string, { seatId, commandId }: CommandKey, refusal: Refusal): Promise<boolean> {
    this.#disk.assertRoom();
    const { count } = await this.#sql`
      with place as (
        select least(min(seq), 0) - 1 as seq from entries where fight_id = ${fightId} having min(seq) is not null
      ), stored as (
        insert into entries (fight_id, seq, at, seat_id, command_id, referee_events, public_events)
        select ${fightId}, seq, round(extract(epoch from now()) * 1000), ${seatId}, ${JSON.stringify(commandId)}, ${JSON.stringify(refusal)}, ''
        from place where -seq <= ${LIMITS.entriesPerFight}
        on conflict do nothing
        returning seq
      )
      select from place where exists (select from stored) or -seq > ${LIMITS.entriesPerFight}`;
    return count > 0;
  }
}
