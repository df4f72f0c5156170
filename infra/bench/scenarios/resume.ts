import postgres from "postgres";
import { disposeLater } from "../../testing/disposal.ts";
import { atMost, type Findings, medians, RUNS } from "../figures.ts";
import { Crowd } from "../load/crowd.ts";
import { Screen } from "../load/screen.ts";
import { inTurn, timed } from "../load/timing.ts";
import { Affray, startStores } from "../servers/affray.ts";

const MISSED_ENTRIES = 10;

/** A crowd comes back to a node that has just started, and so has none of the entries that they missed. */
export async function resume(): Promise<Findings> {
  const stores = await startStores({ shared_preload_libraries: "pg_stat_statements" });
  const sql = postgres(stores.DATABASE_URL, { max: 1 });
  disposeLater(() => sql.end());
  await sql`create extension pg_stat_statements`;

  const lost = await Affray.start(stores);
  const room = await lost.openRoom();
  const referee = await Screen.join(room.referee);
  await referee.burst(100);
  const after = referee.start + referee.seen - MISSED_ENTRIES;
  await lost.stop();

  async function comeBack(sockets: number) {
    const crowd = new Crowd();
    const node = await Affray.start(stores);
    await sql`select pg_stat_statements_reset()`;
    const allCaughtUpMs = await timed(async () => {
      await crowd.join({ ...node.reissue(room.spectator), after }, sockets);
      await crowd.has(MISSED_ENTRIES);
    });
    // An idle node looks for overdue deadlines, reads the clock and checks that it can write just as often.
    const [row] = await sql`
      select sum(calls) as calls from pg_stat_statements where query !~ 'pg_stat|from deadlines|clock_timestamp|current_setting'`;
    const entriesRead = await node.metric("entries_read_total");
    await crowd.disperse();
    await node.stop();
    return { allCaughtUpMs, entriesRead, queries: Number(row?.calls) };
  }

  const few = medians(await inTurn(RUNS, () => comeBack(500)));
  const many = medians(await inTurn(RUNS, () => comeBack(5_000)));
  return {
    figures: { "500 sockets": few, "5,000 sockets": many },
    targets: [
      atMost(1, "entries read for 5,000 sockets, to those for 500", many.entriesRead / few.entriesRead),
      // The longer resumption sees one or two more of the head checks that a node makes every two seconds.
      atMost(1.5, "queries for 5,000 sockets, to those for 500", many.queries / few.queries),
    ],
  };
}
