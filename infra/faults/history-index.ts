import { type Fact, groupBy, type History, type StoredRow } from "./history.ts";
import { foldLog, nameOf, type Row } from "./rows.ts";

/** A screen's getting an entry, or a fresh view at one. There is no row if no log ever had such a thing. */
export interface Arrival {
  fact: Fact<"received" | "refreshed">;
  row: Row | undefined;
}

export interface Screen extends Fact<"seated"> {
  /** The entries that it should come to hold: its group's logs, one after another. */
  expected: Row[];
  arrivals: Arrival[];
}

/** A history, grouped by fight, screen and command for the checks and the report. */
export class HistoryIndex {
  readonly history: History;
  /** Each fight's log at the end of the run. */
  readonly logs = new Map<string, Row[]>();
  readonly rows: Row[];
  /** The entries that a primary had committed and its replica lacked. */
  readonly lost: Row[] = [];
  readonly screens: Screen[];
  /** Each command's first sending, oldest first. */
  readonly commands: Fact<"sent">[];
  readonly #rowsById: Map<string, Row[]>;
  /** Each row's place among all the logs, which are in the order played within a group. */
  readonly #places: Map<Row | undefined, number>;

  constructor(history: History) {
    this.history = history;
    const refreshedAt = new Set(history.all("refreshed").map(nameOf));
    const fold = (log: StoredRow[]) => foldLog(log, (row) => refreshedAt.has(nameOf(row)));
    const stored = groupBy(history.all("stored"), ({ fight }) => fight);
    for (const [fight, log] of stored) this.logs.set(fight, fold(log));
    for (const { time, lost } of history.all("failedOver")) {
      const entries = lost.filter(({ seq }) => seq > 0);
      for (const [fight, branch] of groupBy(entries, ({ fight }) => fight)) {
        // A replica catches up before it lags, so no later failover lost what this branch grew from.
        const trunk = stored.get(fight)?.slice(0, (branch[0]?.seq ?? 1) - 1) ?? [];
        const rows = fold([...trunk, ...branch]).slice(trunk.length);
        if (rows[0]) rows[0].parent = this.logs.get(fight)?.[trunk.length - 1];
        this.lost.push(...rows.map((row) => Object.assign(row, { lostAt: time })));
      }
    }

    this.rows = [...this.logs.values()].flat();
    this.#places = new Map(this.rows.map((row, place) => [row, place]));
    this.#rowsById = groupBy(this.rows, ({ id }) => id);
    this.commands = [...groupBy(history.all("sent"), ({ id }) => id).values()].flatMap((copies) => copies.slice(0, 1));
    this.screens = this.#screens();
  }

  /** The entries that a command became. Its id is random, and so the only one in the run. */
  rowsOf({ id }: { id: string }): Row[] {
    return this.#rowsById.get(id) ?? [];
  }

  /**
   * For each strike, the time from its end until every screen had left what was lost, and had the entries made by then.
   * Infinity if one never did.
   */
  recoveries(): { healed: Fact<"healed">; screen: string; ms: number }[] {
    return this.history.all("healed").map((healed) => {
      const waits = this.screens.map(({ screen, expected, arrivals }) => {
        const goal = this.#places.get(expected.findLast(({ at }) => at <= healed.time)) ?? -1;
        const astray = arrivals.findLastIndex(({ row }) => (row?.lostAt ?? Infinity) <= healed.time);
        const arrival = arrivals.find(({ row }, index) => index > astray && (this.#places.get(row) ?? -1) >= goal);
        return { screen, ms: (arrival?.fact.time ?? Infinity) - healed.time };
      });
      return { healed, ...waits.reduce((worst, wait) => (wait.ms > worst.ms ? wait : worst), { screen: "", ms: 0 }) };
    });
  }

  #screens(): Screen[] {
    const expected = groupBy(this.rows, ({ group }) => group);
    const rivals = groupBy([...this.rows, ...this.lost], nameOf);
    const facts = groupBy(this.history.all("received", "refreshed"), ({ screen }) => screen);
    return this.history.all("seated").map((seated) => {
      const { audience } = seated;
      const arrivals = (facts.get(seated.screen) ?? []).map((fact) => {
        const isShown = ({ at, digests, views }: Row) =>
          at === fact.at && (fact.type === "received" ? digests : views)?.[audience] === fact.digest;
        return { fact, row: rivals.get(nameOf(fact))?.find(isShown) };
      });
      return { ...seated, expected: expected.get(seated.group) ?? [], arrivals };
    });
  }
}
