import { atMost, compare, type Findings, KIB, latencies, RUN_MS, ratio } from "../figures.ts";
import { Crowd } from "../load/crowd.ts";
import { Screen } from "../load/screen.ts";
import { now } from "../load/timing.ts";
import { Affray } from "../servers/affray.ts";
import type { Host } from "../servers/host.ts";
import { PEERS, startPeer } from "../servers/peers.ts";
import { warmUp } from "../servers/warm-up.ts";

const SPECTATORS = 2_000;
const BURST = 20;
const BURSTING = ["affray", "colyseus"];

/** One fight and many spectators, who all have one entry, or one burst, before the next is asked for. */
export async function crowd(): Promise<Findings> {
  const subjects = new Map<string, () => ReturnType<typeof deliver>>();
  for (const host of await Promise.all([Affray.start(), ...PEERS.map(startPeer)])) {
    const hall = await fill(host);
    // After the crowd has been weighed, since memory that this frees would hide some of theirs.
    await warmUp(host);
    subjects.set(host.name, () => deliver(hall, 1));
    if (BURSTING.includes(host.name)) subjects.set(`${host.name}, bursts`, () => deliver(hall, BURST));
  }
  const figures = await compare(subjects, { runs: 5 });
  const cpu = (mode: string) => ratio(figures, "cpuMicrosPerDelivery", `affray${mode}`, `colyseus${mode}`);
  return {
    figures,
    targets: [
      atMost(0.9, "CPU a delivery, to Colyseus's", cpu("")),
      atMost(0.3, `the same in bursts of ${BURST}`, cpu(", bursts")),
    ],
  };
}

async function fill(host: Host) {
  const { meter } = host;
  const room = await host.openRoom();
  const referee = await Screen.join(room.referee);
  const crowd = new Crowd();
  const before = await meter.memory();
  await crowd.join(room.spectator, SPECTATORS);
  const rssKiBPerSocket = ((await meter.memory()).rss - before.rss) / KIB / SPECTATORS;
  return { meter, referee, crowd, rssKiBPerSocket };
}

async function deliver({ meter, referee, crowd, rssKiBPerSocket }: Awaited<ReturnType<typeof fill>>, burst: number) {
  const delays: number[][] = [];
  const cpuBefore = await meter.cpuMicros();
  for (const end = now() + RUN_MS; now() < end; ) {
    const start = now();
    await referee.burst(burst);
    delays.push(await crowd.delays(referee.sent, start));
  }
  const cpuMicrosPerDelivery = ((await meter.cpuMicros()) - cpuBefore) / (delays.length * burst * SPECTATORS);
  return { cpuMicrosPerDelivery, ...latencies(delays.flat()), rssKiBPerSocket };
}
