import type { Relay } from "../testing/relay.ts";
import { failOver } from "./failover.ts";
import type { Harness } from "./harness.ts";
import type { Random } from "./random.ts";
import { sleep, until, within } from "./waiting.ts";

interface Fault {
  /** Faults with different targets may be injected together. */
  target: "node" | "redis" | "postgres" | "sockets" | "clocks";
  /** Causes the fault and ends it. False if no traffic triggered it, and then it does not count. */
  inject(harness: Harness, random: Random): Promise<boolean>;
}

/** Marks the SQL statements that store entries, since only they carry a view's patch. */
const APPEND = "patch";
/** How long a fault waits for the traffic that triggers it. */
const TRIGGER_LIMIT_MS = 10_000;
const HOUR_MS = 3_600_000;

export const FAULTS = {
  "node killed": {
    target: "node",
    async inject({ nodes }, random) {
      const { server } = random.pick(nodes);
      await server.kill();
      await sleep(random.between(0, 500));
      await server.restart();
      return true;
    },
  },

  "node paused": {
    target: "node",
    async inject({ nodes, tables }, random) {
      const { server } = random.pick(nodes);
      server.signal("SIGSTOP");
      await sleep(700);
      // Some bots resend their commands elsewhere, while the first copies wait in the paused node.
      for (const bot of tables.flatMap(({ bots }) => bots)) if (random.oneIn(2)) bot.leave(server.url);
      await lastUpTo(2_500, random);
      server.signal("SIGCONT");
      return true;
    },
  },

  "rolling restart": {
    target: "node",
    async inject({ nodes, history }) {
      for (const { server } of nodes) {
        const code = await server.stop();
        if (code !== 0) history.record("crashed", { node: server.url, how: `exited with ${code} on SIGTERM` });
        await server.restart();
      }
      return true;
    },
  },

  "Redis killed": {
    target: "redis",
    async inject({ redis }, random) {
      await redis.stop();
      await lastUpTo(4_000, random);
      await redis.start();
      return true;
    },
  },

  "Redis stalled": {
    target: "redis",
    inject: ({ nodes }, random) =>
      stall(
        nodes.map(({ toRedis }) => toRedis),
        random,
        5_000,
      ),
  },

  /** The table stays paused until all has recovered, so that no later entry reveals the lost one. */
  "last publish lost": {
    target: "redis",
    async inject({ nodes, tables }, random) {
      const table = random.pick(tables.filter(({ style }) => style !== "deadlines"));
      const { referee, spectator } = table;
      table.paused = true;
      spectator.leave(referee.recorder.node);
      const isLive = () => table.bots.every(({ connection }) => connection.state.status === "live");
      await until(() => table.hasAnswersUpTo(Date.now()) && isLive(), TRIGGER_LIMIT_MS);
      await sleep(200);

      const channel = `affray:fight:${referee.connection.state.fight}`;
      const lost = Promise.race(nodes.map(({ toRedis }) => toRedis.losePublish(channel, '"type":"entry"')));
      const lastEntry = referee.connection.send({ type: "resolve" }).then(async ({ type }) => {
        if (type !== "accepted") await referee.connection.send({ type: "say", text: `Lost at ${Date.now()}` });
      });
      const injected = (await within(2 * TRIGGER_LIMIT_MS, lastEntry)) && (await within(1_000, lost));
      for (const { toRedis } of nodes) toRedis.heal();
      return injected;
    },
  },

  "Postgres crashed": {
    target: "postgres",
    async inject({ database: { primary } }, random) {
      await primary.stop();
      await lastUpTo(2_000, random);
      await primary.start();
      return true;
    },
  },

  "Postgres stalled": {
    target: "postgres",
    inject: ({ nodes }, random) =>
      stall(
        nodes.map(({ toPostgres }) => toPostgres),
        random,
        7_500,
      ),
  },

  "cut between commit and reply": {
    target: "postgres",
    inject: (harness) => interceptAppend(harness, (relay) => relay.cutAfterCommit(APPEND)),
  },

  "insert delivered late": {
    target: "postgres",
    async inject(harness, random) {
      const delayMs = random.between(100, 600);
      return interceptAppend(harness, async (relay) => {
        const deliver = await relay.cutAndKeep(APPEND);
        await sleep(delayMs);
        await deliver();
      });
    },
  },

  "failover to a lagging replica": { target: "postgres", inject: failOver },

  "sockets cut before the answer": {
    target: "sockets",
    async inject({ tables }, random) {
      const recorders = tables.flatMap(({ bots }) => bots.map(({ recorder }) => recorder));
      const cuts = recorders.map((recorder) => recorder.cutWhen(random.pick(["sent", "answered"])));
      const injected = await within(TRIGGER_LIMIT_MS, Promise.race(cuts));
      await sleep(500);
      for (const recorder of recorders) recorder.heal();
      return injected;
    },
  },

  /** The clock stays wrong, through restarts too, until the next fault of this kind puts it right. */
  "clock skewed": {
    target: "clocks",
    async inject({ nodes }, random) {
      const [wrong, skew] = [random.pick(nodes), random.pick([-1, 1]) * random.between(HOUR_MS, 6 * HOUR_MS)];
      for (const node of nodes) node.clock.set(node === wrong ? skew : 0);
      await sleep(1_000);
      return true;
    },
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
export const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];

/** Most outages are short, since the harm is in how one starts and ends. One in four outlasts the server's time limits. */
function lastUpTo(longestMs: number, random: Random): Promise<void> {
  return sleep(random.oneIn(4) ? random.between(0.7 * longestMs, longestMs) : random.between(300, 1_200));
}

/** Stalls the relays of all nodes, or of one. */
async function stall(all: Relay[], random: Random, longestMs: number): Promise<boolean> {
  const relays = random.oneIn(3) ? [random.pick(all)] : all;
  for (const relay of relays) relay.stall();
  await lastUpTo(longestMs, random);
  for (const relay of relays) relay.heal();
  return true;
}

/** Intercepts at every node, since any of them may be idle or down. */
async function interceptAppend({ nodes }: Harness, intercept: (relay: Relay) => Promise<void>): Promise<boolean> {
  const interceptions = nodes.map(({ toPostgres }) => intercept(toPostgres));
  const injected = await within(TRIGGER_LIMIT_MS, Promise.race(interceptions));
  for (const { toPostgres } of nodes) toPostgres.heal();
  await within(700, Promise.all(interceptions));
  return injected;
}
