import type { Views } from "@affray/rules";
import type { Sql } from "postgres";
import type { Disk } from "./disk.ts";
import type { Mark } from "./mark.ts";

/** A fight as it stood after an entry. */
export interface Snapshot extends Mark {
  views: Views;
  /** The size of the entries since a snapshot was last due. */
  bytesSinceSaved: number;
}

/** With its views as JSON text. */
export type StoredSnapshot = Omit<Snapshot, "views" | "bytesSinceSaved"> & { views: string };

/** A cache of what replaying the log would give. Any row, or all, may be dropped at any time. */
export class Snapshots {
  readonly #sql: Sql;
  readonly #disk: Disk;

  constructor(sql: Sql, disk: Disk) {
    this.#sql = sql;
    this.#disk = disk;
  }

  async latest(fightId: string, atMost: number): Promise<StoredSnapshot | undefined> {
    const [row] = await this.#sql<StoredSnapshot[]>`
      select seq, entries.at, digest, views from snapshots join entries using (fight_id, seq)
      where fight_id = ${fightId} and seq <= ${atMost}
      order by seq desc limit 1`;
    return row;
  }

  /** Saves nothing unless the log has that very entry, which after a restored backup it may not. */
  async save(fightId: string, { seq, at, digest = null, views }: StoredSnapshot): Promise<void> {
    this.#disk.assertRoom();
    await this.#sql`
      insert into snapshots (fight_id, seq, at, views)
      select fight_id, seq, at, ${views}::text from entries
      where fight_id = ${fightId} and seq = ${seq} and at = ${at} and digest is not distinct from ${digest}
      on conflict do nothing`;
  }
}
