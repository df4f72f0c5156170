import postgres, { type Sql } from "postgres";
import { disposeLater } from "../testing/disposal.ts";
import { Relay } from "../testing/relay.ts";
import { type Server, startServer } from "../testing/server.ts";
import { type Service, startPostgres, startRedis } from "../testing/services.ts";
import type { Fact } from "./history.ts";

const NODES = 3;

interface Node {
  server: Server;
  toPostgres: Relay;
  toRedis: Relay;
}

export interface Cluster {
  postgres: Service;
  redis: Service;
  nodes: Node[];
  /** The harness's own connection, which bypasses the relays. */
  sql: Sql;
}

/** Three nodes of the command at `bin`, with a Postgres and a Redis that nothing else uses. */
export async function startCluster(bin: string | undefined): Promise<Cluster> {
  const [database, redis] = await Promise.all([startPostgres({ fsync: "on" }), startRedis()]);
  const nodes = await Promise.all(
    Array.from({ length: NODES }, async () => {
      const [toPostgres, toRedis] = await Promise.all([Relay.to(database.url), Relay.to(redis.url)]);
      const env = { DATABASE_URL: toPostgres.url, REDIS_URL: toRedis.url, AFFRAY_RATE_LIMITS: "off" };
      return { server: await startServer({ env, bin }), toPostgres, toRedis };
    }),
  );
  const sql = postgres(database.url, { max: 1, onnotice: () => {}, backoff: () => 0.1 });
  disposeLater(() => sql.end({ timeout: 0 }));
  return { postgres: database, redis, nodes, sql };
}

function listedFights(sql: Sql) {
  return sql`(
    select id as fight, position, first_value(id) over (partition by group_id order by position) as "group"
    from fights where listed
  ) as listed`;
}

export async function readHeads({ sql }: Cluster): Promise<{ group: string; fight: string; seq: number }[]> {
  return sql`select "group", fight, (select max(seq) from entries where fight_id = fight) as seq from ${listedFights(sql)}`;
}

export async function hasDeadlineBy({ sql }: Cluster, time: number): Promise<boolean> {
  return (await sql`select from deadlines where due_at <= ${time}`).count > 0;
}

export async function readLogs({ sql }: Cluster): Promise<Omit<Fact<"stored">, "type" | "time">[]> {
  return sql`
    select "group", fight, seq, at, seat_id as seat, command_id::json #>> '{}' as id,
      referee_events as referee, public_events as public
    from entries join ${listedFights(sql)} on fight = fight_id
    where seq > 0 order by position, seq`;
}
