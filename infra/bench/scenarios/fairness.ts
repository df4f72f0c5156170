import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@affray/protocol";
import { atMost, compare, type Findings, latencies, ratio } from "../figures.ts";
import type { Ticket } from "../load/dialects.ts";
import { inParallel, inTurn, now, timed } from "../load/timing.ts";
import { Affray } from "../servers/affray.ts";
import { endlessFight } from "../servers/encounter.ts";
import { EveningTable } from "./evening.ts";

const BATTLES = 5;
const READERS = 50;
/** The battle whose past is read has this many entries. */
const PAST = 63;
const ROUNDS_A_RUN = 8;
/** A table's commands come when people think of them, and not in step with the node's other work. */
const THINKING_MS = { least: 100, most: 300 };

/** A small table's answers on a node with its limits on: alone, beside battles, and beside a flood of reads. */
export async function fairness(): Promise<Findings> {
  const node = await Affray.start(undefined, { limits: "on" });
  const battles = await inTurn(BATTLES, () => node.openRoom(endlessFight(LIMITS.combatants), 0));
  const [{ referee, spectator }] = battles as [(typeof battles)[number]];
  await inTurn(PAST, (index) => node.command(referee, `${index}`, { type: "resolve" }));
  const table = await EveningTable.seat(node);
  await inTurn(ROUNDS_A_RUN, () => table.playRound());

  let commands = 0;
  async function setPace(paused: boolean): Promise<number> {
    const pace = { type: "pace", waitFor: "nobody", secondsPerStep: 0, paused };
    const answers = await Promise.all(battles.map(({ referee }) => node.command(referee, `pace ${commands++}`, pace)));
    return answers.reduce((sum, { seq }) => sum + seq, 0);
  }

  async function besideBattles() {
    const [entries, start] = [await setPace(false), now()];
    const answers = await answersOf(table);
    const steps = (await setPace(true)) - entries - BATTLES;
    return { ...answers, heavyPerSecond: (1000 * steps) / (now() - start) };
  }

  async function besideReads() {
    const start = now();
    let [reads, flooding] = [0, true];
    const flood = inParallel(READERS, READERS, async () => {
      for (; flooding; reads++) await readPast(spectator);
    });
    const answers = await answersOf(table);
    flooding = false;
    await flood;
    return { ...answers, heavyPerSecond: (1000 * reads) / (now() - start) };
  }

  const alone = async () => ({ ...(await answersOf(table)), heavyPerSecond: 0 });
  const figures = await compare(new Map(Object.entries({ alone, besideBattles, besideReads })));
  return {
    figures,
    targets: [
      atMost(
        3,
        "a small table's median answer beside battles, to alone",
        ratio(figures, "p50Ms", "besideBattles", "alone"),
      ),
      atMost(3, "the same beside a flood of reads", ratio(figures, "p50Ms", "besideReads", "alone")),
    ],
  };
}

async function answersOf(table: EveningTable): Promise<ReturnType<typeof latencies>> {
  const answers: number[] = [];
  await inTurn(ROUNDS_A_RUN, () =>
    table.playRound(async (screen, command) => {
      await sleep(THINKING_MS.least + Math.random() * (THINKING_MS.most - THINKING_MS.least));
      answers.push(await timed(() => screen.command(command)));
    }),
  );
  return latencies(answers);
}

/** Each asks for another entry, since equal reads would share their work. */
async function readPast({ url, room, token }: Ticket): Promise<void> {
  const at = 1 + Math.floor(Math.random() * PAST);
  const response = await fetch(`${url}/v1/fights/${room}?at=${at}`, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`A read gave ${response.status}: ${await response.text()}`);
  await response.arrayBuffer();
}
