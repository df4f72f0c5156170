import type { Logger } from "pino";
import type { Sql } from "postgres";
import type { Disk } from "./disk.ts";

/** A migrated database, be it a Postgres server or the embedded one. */
export interface Database {
  sql: Sql;
  /** Only the embedded store needs its disk watched and its files kept in order, which a node does while it serves. */
  disk?: Disk;
  startUpkeep?(logger: Logger): Promise<void>;
  /** For a node that listens: waits for a Postgres server that is not up yet, and from then on follows its failovers. */
  waitUntilOpen?(logger: Logger): Promise<void>;
  close(): Promise<void>;
}

export const CLIENT_OPTIONS = { onnotice: () => {}, fetch_types: false };
