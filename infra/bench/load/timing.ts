import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Milliseconds, on a clock that all of this machine's processes share. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = now();
  await work();
  return now() - start;
}

export async function until<T>(what: string, look: () => T | Promise<T>, everyMs = 2): Promise<NonNullable<T>> {
  for (const end = now() + PATIENCE_MS; now() < end; await sleep(everyMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Makes `count` things, at most `width` at a time. */
export async function inParallel<T>(count: number, width: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  }
  await Promise.all(Array.from({ length: width }, work));
  return made;
}

export function inTurn<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return inParallel(count, 1, make);
}
