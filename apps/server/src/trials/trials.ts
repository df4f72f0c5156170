import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Encounter, LIMITS, type Result, refused, type Trial } from "@affray/protocol";
import { RESTARTING } from "../failures.ts";
import { Queue } from "../util/queue.ts";

export interface TrialJob {
  encounter: Encounter;
  runs: number;
  seed: string;
}

/** The build puts it beside the server's other chunks. */
const WORKER = new URL("trial-worker.js", import.meta.url);
const WORKER_HEAP_MB = 256;

/** Plays trials one at a time, each in a thread of its own, so that live fights keep the event loop. */
export class Trials {
  readonly #queue = new Queue();
  readonly #unfinished = new Set<AbortController>();

  /** Aborting `stop` gives the trial up, whether it is waiting or under way. */
  async run(job: TrialJob, stop: AbortController): Promise<Result<Trial>> {
    if (this.#queue.length >= LIMITS.trialsInLine)
      return refused("rate_limited", "The server is busy with other trial runs. Try again in a few seconds.");
    this.#unfinished.add(stop);
    return this.#queue.run(() => playInThread(job, stop)).finally(() => this.#unfinished.delete(stop));
  }

  close(): void {
    for (const stop of this.#unfinished) stop.abort();
  }
}

const GIVEN_UP: Result<never> = { ok: false, refusal: RESTARTING };

async function playInThread(job: TrialJob, stop: AbortController): Promise<Result<Trial>> {
  if (stop.signal.aborted) return GIVEN_UP;
  const worker = new Worker(WORKER, { workerData: job, resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } });
  // The worker looks at the clock only between runs, and one run can be very long.
  let overran = false;
  const timer = setTimeout(() => {
    overran = true;
    stop.abort();
  }, LIMITS.trialCutOffSeconds * 1000);

  try {
    const [result] = await once(worker, "message", { signal: stop.signal });
    return result;
  } catch (error) {
    if (overran || (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY")
      return refused("limit_reached", "This fight is too big to try here. Try a part of it, or use `affray simulate`.");
    if (stop.signal.aborted) return GIVEN_UP;
    throw error;
  } finally {
    clearTimeout(timer);
    // With no listener, an error on the thread's way out would end the whole process.
    await worker.on("error", () => {}).terminate();
  }
}
