import type { Views } from "@affray/rules";
import type { Sql } from "postgres";

/** A fight as it stood after entry `seq`, which was stored at time `at`. */
export interface Snapshot {
  seq: number;
  at: number;
  views: Views;
}

/** A cache of what replaying the log would give. Any row, or all, may be dropped at any time. */
export class Snapshots {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async latest(fightId: string, atMost: number): Promise<Snapshot | undefined> {
    const [row] = await this.#sql<{ seq: number; at: number; views: string }[]>`
      select seq, at, views from snapshots where fight_id = ${fightId} and seq <= ${atMost}
      order by seq desc limit 1`;
    return row && { ...row, views: JSON.parse(row.views) };
  }

  /** Saves nothing unless the log has that very entry, which after a restored backup it may not. */
  async save(fightId: string, { seq, at, views }: Snapshot): Promise<void> {
    await this.#sql`
      insert into snapshots (fight_id, seq, at, views)
      select fight_id, seq, at, ${JSON.stringify(views)}::text from entries
      where fight_id = ${fightId} and seq = ${seq} and at = ${at}
      on conflict do nothing`;
  }
}
