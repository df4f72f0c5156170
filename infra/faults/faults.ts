import type { Relay } from "../testing/relay.ts";
import type { Server } from "../testing/server.ts";
import type { Cluster } from "./cluster.ts";
import type { History } from "./history.ts";
import type { Random } from "./random.ts";
import type { Table } from "./table.ts";
import { sleep, until, within } from "./waiting.ts";

export interface Stage extends Cluster {
  tables: Table[];
  history: History;
}

interface Fault {
  /** Faults with different targets may strike at once. */
  target: "node" | "redis" | "postgres" | "sockets";
  /** Strikes and heals. False if it found nothing to strike, and then it does not count. */
  strike(stage: Stage, random: Random): Promise<boolean>;
}

/** Of all statements, only those that store entries carry a view's patch. */
const APPEND = "patch";
/** How long a trap waits for something to spring it. */
const TRAP_MS = 10_000;

export const FAULTS = {
  "node killed": {
    target: "node",
    async strike({ nodes }, random) {
      const { server } = random.pick(nodes);
      await server.kill();
      await sleep(random.between(0, 1_000));
      await supervise(server);
      return true;
    },
  },

  "node paused": {
    target: "node",
    async strike({ nodes, tables }, random) {
      const { server } = random.pick(nodes);
      server.signal("SIGSTOP");
      await sleep(700);
      // Those who lose patience resend their commands elsewhere, while the first copies wait in the paused node.
      for (const bot of tables.flatMap(({ bots }) => bots)) if (random.oneIn(2)) bot.leave(server.url);
      await sleep(random.between(300, 2_500));
      server.signal("SIGCONT");
      return true;
    },
  },

  "rolling restart": {
    target: "node",
    async strike({ nodes, history }) {
      for (const { server } of nodes) {
        const code = await server.stop();
        if (code !== 0) history.record("crashed", { node: server.url, how: `exited with ${code} on SIGTERM` });
        await supervise(server);
      }
      return true;
    },
  },

  "Redis killed": {
    target: "redis",
    async strike({ redis }, random) {
      await redis.stop();
      await sleep(random.between(1_000, 4_000));
      await redis.start();
      return true;
    },
  },

  "Redis stalled": {
    target: "redis",
    strike: ({ nodes }, random) =>
      stall(
        nodes.map(({ toRedis }) => toRedis),
        random,
        5_000,
      ),
  },

  /** The table then stays still until all has recovered, so that no later entry shows the gap. */
  "last publish lost": {
    target: "redis",
    async strike({ nodes, tables }, random) {
      const table = random.pick(tables.filter(({ style }) => style !== "deadlines"));
      const { referee, spectator } = table;
      table.held = true;
      spectator.leave(referee.tap.node);
      const isLive = () => table.bots.every(({ connection }) => connection.state.status === "live");
      await until(() => table.isDoneWith(Date.now()) && isLive(), TRAP_MS);
      await sleep(200);

      const channel = `affray:fight:${referee.connection.state.fight}`;
      const lost = Promise.race(nodes.map(({ toRedis }) => toRedis.losePublish(channel, '"type":"entry"')));
      const lastEntry = referee.connection.send({ type: "resolve" }).then(async ({ type }) => {
        if (type !== "accepted") await referee.connection.send({ type: "say", text: `Lost at ${Date.now()}` });
      });
      const struck = (await within(2 * TRAP_MS, lastEntry)) && (await within(1_000, lost));
      for (const { toRedis } of nodes) toRedis.mend();
      return struck;
    },
  },

  "Postgres crashed": {
    target: "postgres",
    async strike({ postgres }, random) {
      await postgres.stop();
      await sleep(random.between(500, 2_000));
      await postgres.start();
      return true;
    },
  },

  "Postgres stalled": {
    target: "postgres",
    strike: ({ nodes }, random) =>
      stall(
        nodes.map(({ toPostgres }) => toPostgres),
        random,
        7_500,
      ),
  },

  "cut between commit and reply": {
    target: "postgres",
    strike: (stage) => trapAppend(stage, (relay) => relay.cutAfterCommit(APPEND)),
  },

  "insert delivered late": {
    target: "postgres",
    async strike(stage, random) {
      const delayMs = random.between(100, 600);
      return trapAppend(stage, async (relay) => {
        const deliver = await relay.cutAndKeep(APPEND);
        await sleep(delayMs);
        await deliver();
      });
    },
  },

  "sockets cut before the answer": {
    target: "sockets",
    async strike({ tables }, random) {
      const taps = tables.flatMap(({ bots }) => bots.map(({ tap }) => tap));
      const cuts = taps.map((tap) => tap.cutWhen(random.pick(["sent", "answered"])));
      const struck = await within(TRAP_MS, Promise.race(cuts));
      await sleep(500);
      for (const tap of taps) tap.mend();
      return struck;
    },
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
export const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];

/** A node that starts while Postgres is away exits, and is started again as its supervisor would do. */
async function supervise(server: Server): Promise<void> {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await server.restart();
    } catch (error) {
      if (Date.now() > deadline || !/Cannot use the database.*\s*$/.test(server.output().slice(-500))) throw error;
    }
  }
}

/** For every node or for one. The longest stalls outlast the server's time limits. */
async function stall(all: Relay[], random: Random, longestMs: number): Promise<boolean> {
  const relays = random.oneIn(3) ? [random.pick(all)] : all;
  for (const relay of relays) relay.stall();
  await sleep(random.between(1_000, longestMs));
  for (const relay of relays) relay.mend();
  return true;
}

/** Sets a trap for each node, since any of them may be idle or down. */
async function trapAppend({ nodes }: Stage, trap: (relay: Relay) => Promise<void>): Promise<boolean> {
  const traps = nodes.map(({ toPostgres }) => trap(toPostgres));
  const struck = await within(TRAP_MS, Promise.race(traps));
  for (const { toPostgres } of nodes) toPostgres.mend();
  await within(700, Promise.all(traps));
  return struck;
}

/** Each of the faults alone, and then for ever up to four at once. */
export function* schedule(names: readonly FaultName[], random: Random): Generator<FaultName[]> {
  for (const name of names) yield [name];
  for (;;) {
    const drawn = Array.from({ length: random.between(1, 8) }, () => random.pick(names));
    yield [...new Map(drawn.map((name) => [FAULTS[name].target, name])).values()];
  }
}
