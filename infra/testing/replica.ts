import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { localPostgres } from "./local.ts";
import { freePort } from "./ports.ts";
import { Relay } from "./relay.ts";
import { postgresAt, postgresConfig, type Service, type ServiceConfig } from "./services.ts";

export interface Primary extends Service {
  /** Starts a real standby, with the same password, which streams this one's WAL. */
  startReplica(): Promise<Replica>;
  /** Stops it, and deletes its data. */
  remove(): Promise<void>;
}

/** Read-only until it is promoted. */
export interface Replica extends Primary {
  /** Ends any lag, and waits until it has all that the primary had committed. */
  catchUp(): Promise<void>;
  /** Catches up, and then receives nothing more. */
  lag(): Promise<void>;
  /** Waits until it takes writes. Whatever it had not received is lost to it. The old primary is left as it is. */
  promote(): Promise<void>;
}

/** A Postgres that can have replicas. It is never a container, since a replica needs the very same binaries. */
export async function startPrimary(settings: Record<string, string> = {}): Promise<Primary> {
  return start(await postgresConfig({ wal_keep_size: "128MB", ...settings }));
}

async function start(config: ServiceConfig, primaryUrl?: string): Promise<Primary> {
  const running = await localPostgres(config, primaryUrl);
  const service = postgresAt(config, running);
  return { ...service, remove: running.remove, startReplica: () => startReplica(service.url, config) };
}

async function startReplica(primaryUrl: string, config: ServiceConfig): Promise<Replica> {
  const link = await Relay.to(primaryUrl);
  const replica = await start({ ...config, port: await freePort() }, link.url);

  async function catchUp(): Promise<void> {
    link.heal();
    const written = await ask(primaryUrl, "pg_current_wal_flush_lsn()");
    while (!(await ask(replica.url, `pg_last_wal_replay_lsn() >= '${written}'`))) await sleep(10);
  }

  return {
    ...replica,
    catchUp,
    lag: () => catchUp().then(() => link.stall()),
    async promote() {
      if (!(await ask(replica.url, "pg_promote()"))) throw new Error("The replica was not promoted within a minute.");
    },
  };
}

async function ask(url: string, expression: string): Promise<unknown> {
  const sql = postgres(url, { max: 1, fetch_types: false });
  const [row] = await sql.unsafe(`select ${expression} as value`).finally(() => sql.end());
  return row?.value;
}
