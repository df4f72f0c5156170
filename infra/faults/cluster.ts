import { Relay } from "../testing/relay.ts";
import { type Server, startServer } from "../testing/server.ts";
import { type Service, startRedis } from "../testing/services.ts";
import { SkewedClock } from "../testing/skewed-clock.ts";
import { Database } from "./database.ts";

const NODES = 3;

interface Node {
  server: Server;
  clock: SkewedClock;
  toPostgres: Relay;
  toRedis: Relay;
}

export interface Cluster {
  database: Database;
  redis: Service;
  nodes: Node[];
}

/** Three nodes of the command at `bin`, with a Postgres and a Redis that nothing else uses. */
export async function startCluster(bin: string | undefined): Promise<Cluster> {
  const [database, redis] = await Promise.all([Database.start(), startRedis()]);
  const nodes = await Promise.all(
    Array.from({ length: NODES }, async () => {
      const [toPostgres, toRedis] = await Promise.all([Relay.to(database.primary.url), Relay.to(redis.url)]);
      const clock = new SkewedClock();
      const env = { DATABASE_URL: toPostgres.url, REDIS_URL: toRedis.url, ...clock.env };
      return { server: await startServer({ env, bin }), clock, toPostgres, toRedis };
    }),
  );
  return { database, redis, nodes };
}
