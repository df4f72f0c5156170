import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Whether the condition came to hold in time. */
export async function until(holds: () => boolean | Promise<boolean>, limitMs: number): Promise<boolean> {
  const deadline = Date.now() + limitMs;
  while (!(await holds())) {
    if (Date.now() > deadline) return false;
    await sleep(50);
  }
  return true;
}

/** Whether the promise was fulfilled in time. */
export function within(limitMs: number, promise: Promise<unknown>): Promise<boolean> {
  return Promise.race([promise.then(() => true), sleep(limitMs, false, { ref: false })]);
}
