// A worker's script that does as each job says, and answers with its thread's id.
import { threadId } from "node:worker_threads";

export default function run({ act, started }) {
  if (started) Atomics.store(started, 0, 1);
  if (act === "throw") throw new Error("A bug.");
  while (act === "spin");
  for (const kept = []; act === "hoard"; ) kept.push(Array(100_000).fill(0.5));
  return { ok: true, value: threadId };
}
