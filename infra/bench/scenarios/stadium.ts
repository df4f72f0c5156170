import { setTimeout as sleep } from "node:timers/promises";
import { atMost, type Findings, KIB, latencies, medians, RUNS } from "../figures.ts";
import { Crowd } from "../load/crowd.ts";
import type { Ticket } from "../load/dialects.ts";
import { Screen } from "../load/screen.ts";
import { inTurn, now, timed } from "../load/timing.ts";
import { Affray, startStores } from "../servers/affray.ts";
import { STEPS_PER_TURN } from "../servers/encounter.ts";
import type { Host, Room } from "../servers/host.ts";
import { startPeer } from "../servers/peers.ts";

const SPECTATORS = 10_000;
const STEP_MS = 1_000;
const REMARKS_PER_STEP = 5;

/** A very large crowd, and a step a second. */
export async function stadium(): Promise<Findings> {
  const peer = await startPeer("ws");
  const bare = await fill([peer], await peer.openRoom());
  const ws = await watch(bare);
  await bare.crowd.disperse();

  const stores = await startStores();
  const node = await Affray.start(stores);
  const single = await fill([node], await node.openRoom());
  const one = await watch(single);
  const players = medians(await inTurn(RUNS, () => talkOverDelivery(single)));
  await single.crowd.disperse();
  await node.stop();

  const [first, second] = await Promise.all([Affray.start(stores), Affray.start(stores)]);
  const room = await first.openRoom();
  const two = await watch(await fill([first, second], room, [room.spectator, second.reissue(room.spectator)]));
  return {
    figures: { ws, affray: one, "affray, two nodes": two, "affray, players' answers": players },
    targets: [
      atMost(1.2, "p99 delivery, to bare ws's", one.p99Ms / ws.p99Ms),
      atMost(15, "KiB a socket", one.rssKiBPerSocket),
      atMost(0.2, "players' p99 answer, to the crowd's p99 delivery", players.p99Ms / one.p99Ms),
      atMost(1.3, "p99 delivery on two nodes, to one node's", two.p99Ms / one.p99Ms),
    ],
  };
}

type Stadium = Awaited<ReturnType<typeof fill>>;

async function fill(hosts: Host[], room: Room, gates: Ticket[] = [room.spectator]) {
  const referee = await Screen.join(room.referee);
  const players = await Promise.all(room.players.map(Screen.join));
  const crowd = new Crowd();
  const memory = () => Promise.all(hosts.map(({ meter }) => meter.memory()));
  const before = await memory();
  for (const gate of gates) await crowd.join(gate, SPECTATORS / gates.length);
  const after = await memory();
  const each = (kind: "rss" | "heapUsed") =>
    (sum(after.map((usage) => usage[kind])) - sum(before.map((usage) => usage[kind]))) / KIB / SPECTATORS;
  return { hosts, referee, players, crowd, rssKiBPerSocket: each("rss"), heapKiBPerSocket: each("heapUsed") };
}

async function watch({ hosts, referee, crowd, rssKiBPerSocket, heapKiBPerSocket }: Stadium) {
  const cpuMicros = async () => sum(await Promise.all(hosts.map(({ meter }) => meter.cpuMicros())));
  async function step(): Promise<number[]> {
    const start = now();
    await referee.command();
    const delays = await crowd.delays(referee.sent, start);
    await sleep(Math.max(0, start + STEP_MS - now()));
    return delays;
  }
  async function run() {
    const cpuBefore = await cpuMicros();
    const delays = (await inTurn(STEPS_PER_TURN, step)).flat();
    return { ...latencies(delays), cpuMsPerStep: ((await cpuMicros()) - cpuBefore) / 1000 / STEPS_PER_TURN };
  }
  const [, ...runs] = await inTurn(RUNS + 1, run);
  return { ...medians(runs), rssKiBPerSocket, heapKiBPerSocket };
}

/** A player's answers at the worst time: while the crowd is being sent a step. */
async function talkOverDelivery({ referee, players, crowd }: Stadium) {
  const answers: number[] = [];
  for (const player of players) {
    await referee.command();
    answers.push(
      ...(await inTurn(REMARKS_PER_STEP, () => timed(() => player.command({ type: "say", text: "Hold!" })))),
    );
    await crowd.has(player.seen);
    await sleep(STEP_MS / 2);
  }
  return latencies(answers);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
