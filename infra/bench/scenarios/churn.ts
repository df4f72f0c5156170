import { atMost, type Findings, MIB } from "../figures.ts";
import { Screen } from "../load/screen.ts";
import { inParallel, until } from "../load/timing.ts";
import { Affray } from "../servers/affray.ts";

const FIGHTS = 10_000;

/** Many fights, each played for a round and left. It runs once, since the node takes 40 seconds to let go of them. */
export async function churn(): Promise<Findings> {
  const node = await Affray.start();
  async function memory() {
    const { rss, heapUsed } = await node.meter.memory();
    return { rssMiB: rss / MIB, heapMiB: heapUsed / MIB, fightsHeld: await node.metric("fights_in_memory") };
  }

  const idle = await memory();
  await inParallel(FIGHTS, 50, async () => {
    const { id, tokens } = await node.createFight();
    const referee = await Screen.join(node.ticket(id, tokens.referee));
    await Promise.all([referee.command({ type: "start" }), referee.burst(2)]);
    referee.close();
  });
  const played = await memory();
  await until("the fights to leave memory", async () => (await node.metric("fights_in_memory")) === 0, 500);
  const left = await memory();
  return {
    figures: { idle, "just played": played, left },
    targets: [
      atMost(1.5, "heap once they are left, to idle", left.heapMiB / idle.heapMiB),
      atMost(1.5, "resident memory once they are left, to idle", left.rssMiB / idle.rssMiB),
    ],
  };
}
