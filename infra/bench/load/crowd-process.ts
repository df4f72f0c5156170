// The spectators of one room. They have a process of their own, so that reading for them delays no player's answer.
import type { Ticket } from "./dialects.ts";
import { Screen } from "./screen.ts";
import { inParallel, now } from "./timing.ts";

export type Order = { join: Ticket; count: number } | { awaitEntry: number; giveTimes: boolean };

/** Fewer than a listening socket's backlog. */
const JOINING_AT_ONCE = 250;

const spectators: { screen: Screen; times: number[] }[] = [];
/** For each entry, how many spectators have it. */
const holders: number[] = [];
let awaited: { entry: number; resolve(): void } | undefined;

async function join(ticket: Ticket): Promise<void> {
  const screen = await Screen.join(ticket);
  const times: number[] = [];
  spectators.push({ screen, times });
  screen.onEntries = () => {
    while (times.length < screen.seen) {
      const entry = times.push(now());
      holders[entry] = (holders[entry] ?? 0) + 1;
    }
    check();
  };
  screen.onEntries();
}

function check(): void {
  if (awaited && holders[awaited.entry] === spectators.length) awaited.resolve();
}

async function obey(order: Order): Promise<number[]> {
  if ("join" in order) return inParallel(order.count, JOINING_AT_ONCE, () => join(order.join)).then(() => []);
  await new Promise<void>((resolve) => {
    awaited = { entry: order.awaitEntry, resolve };
    check();
  });
  return order.giveTimes ? spectators.flatMap(({ times }) => times[order.awaitEntry - 1] ?? []) : [];
}

process.on("message", async (order: Order) => process.send?.(await obey(order)));
process.on("disconnect", () => process.exit());
