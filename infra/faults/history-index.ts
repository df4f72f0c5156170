import { type Audience, type Event, evolve, type View } from "@affray/protocol";
import { digestOf, type Fact, groupBy, type History } from "./history.ts";

/** A stored entry, with what folding its log tells about it. */
export interface Row extends Omit<Fact<"stored">, Audience> {
  /** The digests of the entry as each audience should receive it. */
  digests: Record<Audience, string>;
  narration: Event[];
  /** The deadline that stood before this entry, and the one that it left standing. */
  dueBefore: number | null;
  dueAfter: number | null;
}

export interface Screen extends Fact<"seated"> {
  /** The entries that it should receive: its group's logs, one after another. */
  expected: Row[];
  received: Fact<"received">[];
}

/** A history, grouped by fight, screen and command for the checks and the report. */
export class HistoryIndex {
  readonly history: History;
  readonly rows: Row[] = [];
  readonly screens: Screen[];
  /** The digests of each fight's last views. */
  readonly finalViews = new Map<string, Record<Audience, string>>();
  /** Each command's first sending, oldest first. */
  readonly commands: Fact<"sent">[];
  readonly #rowsById: Map<string, Row[]>;

  constructor(history: History) {
    this.history = history;
    for (const [fight, log] of groupBy(history.all("stored"), ({ fight }) => fight)) this.#fold(fight, log);
    this.#rowsById = groupBy(this.rows, ({ id }) => id);
    this.commands = [...groupBy(history.all("sent"), ({ id }) => id).values()].flatMap((copies) => copies.slice(0, 1));

    const expected = groupBy(this.rows, ({ group }) => group);
    const received = groupBy(history.all("received"), ({ screen }) => screen);
    this.screens = history.all("seated").map((seated) => ({
      ...seated,
      expected: expected.get(seated.group) ?? [],
      received: received.get(seated.screen) ?? [],
    }));
  }

  /** The entries that a command became. Its id is random, and so the only one in the run. */
  rowsOf({ id }: { id: string }): Row[] {
    return this.#rowsById.get(id) ?? [];
  }

  /** For each fault, the time from its end until every screen had the entries made by then; Infinity if one never did. */
  recoveries(): { healed: Fact<"healed">; screen: string; ms: number }[] {
    return this.history.all("healed").map((healed) => {
      const waits = this.screens.map(({ screen, expected, received }) => {
        const last = expected.findLastIndex(({ at }) => at <= healed.time);
        return { screen, ms: last < 0 ? 0 : (received[last]?.time ?? Infinity) - healed.time };
      });
      return { healed, ...waits.reduce((worst, wait) => (wait.ms > worst.ms ? wait : worst), { screen: "", ms: 0 }) };
    });
  }

  #fold(fight: string, log: Fact<"stored">[]): void {
    const views: Partial<Record<Audience, View>> = {};
    for (const { referee, public: open, ...row } of log) {
      const events: Record<Audience, Event[]> = { referee: JSON.parse(referee), public: JSON.parse(open) };
      const dueBefore = views.referee?.dueAt ?? null;
      views.referee = events.referee.reduce(evolve, views.referee);
      views.public = events.public.reduce(evolve, views.public);
      this.rows.push({
        ...row,
        digests: digestsOf((audience) => ({ seq: row.seq, at: row.at, events: events[audience] })),
        narration: events.referee.filter(({ type }) => type !== "changed"),
        dueBefore,
        dueAfter: views.referee?.dueAt ?? null,
      });
    }
    this.finalViews.set(
      fight,
      digestsOf((audience) => views[audience]),
    );
  }
}

function digestsOf(valueFor: (audience: Audience) => unknown): Record<Audience, string> {
  return { referee: digestOf(valueFor("referee")), public: digestOf(valueFor("public")) };
}

export function isDeadline({ seat, id }: Row): boolean {
  return seat === "server" && id.startsWith("due:");
}
