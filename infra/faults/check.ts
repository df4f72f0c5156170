import { groupBy } from "./history.ts";
import { type HistoryIndex, isDeadline, type Row } from "./history-index.ts";

/** Gives a line for each violation. `limitMs` is how long a recovery may take. */
type Check = (indexed: HistoryIndex, limitMs: number) => Iterable<string>;

const PROPERTIES = {
  *"every accepted command is in the log once"(indexed) {
    for (const answer of indexed.history.all("accepted")) {
      const seqs = indexed.rowsOf(answer).map(({ seq }) => seq);
      if (`${seqs}` !== `${answer.seq}`) yield `${answer.screen} was told ${answer.seq}, and the log has [${seqs}]`;
    }
    // Every chat line is unique, so a repeated one is a command applied twice, even under another id.
    const lines = indexed.rows.flatMap(({ narration }) => narration.filter((event) => event.type === "said"));
    for (const [text, copies] of groupBy(lines, ({ text }) => text)) {
      if (copies.length > 1) yield `"${text}" was said ${copies.length} times`;
    }
  },

  *"no refused command is in the log"(indexed) {
    for (const answer of indexed.history.all("refused")) {
      for (const row of indexed.rowsOf(answer)) yield `${answer.screen} was told ${answer.code} of ${nameOf(row)}`;
    }
  },

  *"every command is answered"({ commands, history }) {
    const answered = new Set([...history.all("accepted"), ...history.all("refused")].map(({ id }) => id));
    for (const { screen, id, command } of commands) {
      if (!answered.has(id)) yield `${screen} had no answer to ${command.type} ${id}`;
    }
  },

  *"the log has only what seats sent, in the order sent"({ commands, screens, rows }) {
    const seats = new Map(screens.map(({ screen, seat }) => [screen, seat]));
    const sendOrder = new Map(
      commands.map(({ fight, screen, id }, position) => [`${fight} ${seats.get(screen)} ${id}`, position]),
    );
    const latest = new Map<string, number>();
    for (const row of rows.filter(({ seat }) => seat !== "server")) {
      const position = sendOrder.get(`${row.fight} ${row.seat} ${row.id}`);
      if (position === undefined) yield `nobody sent ${nameOf(row)}`;
      else if (position < (latest.get(row.seat) ?? 0)) yield `${nameOf(row)} was overtaken`;
      else latest.set(row.seat, position);
    }
  },

  *"seq has no gaps"({ rows }) {
    for (const log of groupBy(rows, ({ fight }) => fight).values()) {
      const misplaced = log.find(({ seq }, index) => seq !== index + 1);
      if (misplaced) yield `${nameOf(misplaced)} is out of place`;
    }
  },

  *"each seat received exactly its projection of the log"({ screens }) {
    for (const { screen, audience, expected, received } of screens) {
      const wrong = received.find(({ fight, digest }, position) => {
        const row = expected[position];
        return row?.fight !== fight || row.digests[audience] !== digest;
      });
      if (wrong) yield `${screen} got an ${nameOf(wrong)} that is doubled, out of order or not the log's`;
      else if (received.length < expected.length)
        yield `${screen} got ${received.length} entries of ${expected.length}`;
    }
  },

  *"deadlines fire once"({ rows, history }, limitMs) {
    const healings = history.all("healed");
    for (const log of groupBy(rows, ({ fight }) => fight).values()) {
      for (const row of log) {
        const { at, id, dueBefore, dueAfter } = row;
        const wasDue = dueBefore !== null && dueBefore <= at && id.endsWith(`:${dueBefore}`) && dueAfter !== dueBefore;
        if (isDeadline(row) && !wasDue) yield `${nameOf(row)} fired a deadline that was not due`;
        if (dueBefore === null) continue;
        const healed = healings.find(({ time }) => time >= dueBefore);
        if (healed && at > healed.time + limitMs) yield `a deadline was still waiting at ${nameOf(row)}`;
      }
      const last = log.at(-1);
      if (last?.dueAfter) yield `the deadline of ${nameOf(last)} never fired`;

      const steps = log.flatMap(({ narration }) =>
        narration.flatMap((event) => (event.type === "began" ? event.step : [])),
      );
      if (new Set(steps).size < steps.length) yield `a step of fight ${last?.fight} was resolved twice`;
    }
  },

  *"all screens agree soon after a fault"(indexed, limitMs) {
    for (const { healed, screen, ms } of indexed.recoveries()) {
      const when = ms === Infinity ? "never" : `${ms} ms later`;
      if (ms > limitMs) yield `after ${healed.faults.join(", ")}, ${screen} caught up ${when}`;
    }
    const shown = new Map(indexed.history.all("shown").map((fact) => [fact.screen, fact.digest]));
    for (const { screen, audience, expected } of indexed.screens) {
      const finalView = indexed.finalViews.get(expected.at(-1)?.fight ?? "")?.[audience];
      if (shown.get(screen) !== finalView) yield `${screen} ends on a view that is not the log's`;
      shown.delete(screen);
    }
    for (const screen of shown.keys()) yield `${screen} was never welcomed`;
  },

  *"no node dies by itself"({ history }) {
    for (const { node, how } of history.all("crashed")) yield `${node}: ${how}`;
  },
} satisfies Record<string, Check>;

export type Property = keyof typeof PROPERTIES;
export type Verdict = Record<Property, string[]>;

/** Each property's violations. It goes by the recorded history alone, and shares no code with the server. */
export function check(indexed: HistoryIndex, limitMs: number): Verdict {
  const checks: [string, Check][] = Object.entries(PROPERTIES);
  return Object.fromEntries(checks.map(([name, check]) => [name, [...check(indexed, limitMs)]])) as Verdict;
}

function nameOf({ seq, fight }: Pick<Row, "seq" | "fight">): string {
  return `entry ${seq} of fight ${fight}`;
}
