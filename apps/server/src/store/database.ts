import type { Logger } from "pino";
import postgres, { type Sql } from "postgres";
import { StartupError } from "../startup-error.ts";
import type { Disk } from "./disk.ts";
import { migrate } from "./migrate.ts";

/** A migrated database, be it a Postgres server or the embedded one. */
export interface Database {
  sql: Sql;
  /** Only the embedded store needs its disk watched and its files kept in order, which a node does while it serves. */
  disk?: Disk;
  startUpkeep?(logger: Logger): Promise<void>;
  close(): Promise<void>;
}

export const CLIENT_OPTIONS = { onnotice: () => {}, fetch_types: false };

const NETWORK_OPTIONS = {
  ...CLIENT_OPTIONS,
  connect_timeout: 5,
  backoff: () => 0.2,
  // A node that is paused inside a transaction must not hold its locks against the others for long.
  connection: { application_name: "affray", idle_in_transaction_session_timeout: 10_000 },
};

export async function connectToPostgres(url: string): Promise<Database> {
  // Migrations get a client of their own, since they may take longer than any other query is allowed.
  const migrator = postgres(url, { ...NETWORK_OPTIONS, max: 1 });
  try {
    await migrate(migrator);
  } catch (error) {
    if (error instanceof StartupError || !(error instanceof Error)) throw error;
    const { host, port, database } = migrator.options;
    const reason = error.message || ("code" in error ? error.code : error.name);
    throw new StartupError(`Cannot use the database "${database}" at ${host[0]}:${port[0]}: ${reason}.`);
  } finally {
    await migrator.end({ timeout: 1 });
  }

  const sql = postgres(url, { ...NETWORK_OPTIONS, query_timeout: 5, cancel_timeout: 1 });
  return { sql, close: () => sql.end({ timeout: 2 }) };
}
