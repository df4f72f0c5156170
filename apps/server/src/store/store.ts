import type { Sql } from "postgres";
import type { Metrics } from "../metrics.ts";
import { Appender } from "./appender.ts";
import { Clock } from "./clock.ts";
import { Deadlines } from "./deadlines.ts";
import { Entries } from "./entries.ts";
import { Fights } from "./fights.ts";
import { Seats } from "./seats.ts";
import { Snapshots } from "./snapshots.ts";

/** All of the server's SQL. */
export type Store = ReturnType<typeof createStore>;

export function createStore(sql: Sql, metrics: Metrics) {
  return {
    clock: new Clock(sql),
    fights: new Fights(sql),
    seats: new Seats(sql),
    entries: new Entries(sql, metrics),
    appender: new Appender(sql, metrics),
    snapshots: new Snapshots(sql),
    deadlines: new Deadlines(sql),
    async ping(): Promise<void> {
      await sql`select 1`;
    },
  };
}
