import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Result, refused } from "@affray/protocol";
import { RESTARTING } from "../failures.ts";
import { Queue } from "./queue.ts";

export interface ThreadWork {
  /** A script that takes its job as `workerData`, and posts one `Result`. */
  script: URL;
  mostInLine: number;
  cutOffSeconds: number;
  /** The refusals for a full line, and for a job that outruns its time or memory. */
  busy: string;
  tooBig: string;
}

const WORKER_HEAP_MB = 256;
const GIVEN_UP: Result<never> = { ok: false, refusal: RESTARTING };

/** Does jobs one at a time, each in a thread of its own, so that live fights keep the event loop. */
export class Threads<Job, Value> {
  readonly #work: ThreadWork;
  readonly #queue = new Queue();
  readonly #unfinished = new Set<AbortController>();

  constructor(work: ThreadWork) {
    this.#work = work;
  }

  /** Aborting `stop` gives the job up, whether it is waiting or under way. */
  async run(job: Job, stop: AbortController): Promise<Result<Value>> {
    if (this.#queue.length >= this.#work.mostInLine) return refused("rate_limited", this.#work.busy);
    this.#unfinished.add(stop);
    return this.#queue.run(() => this.#inThread(job, stop)).finally(() => this.#unfinished.delete(stop));
  }

  close(): void {
    for (const stop of this.#unfinished) stop.abort();
  }

  async #inThread(job: Job, stop: AbortController): Promise<Result<Value>> {
    if (stop.signal.aborted) return GIVEN_UP;
    const { script, cutOffSeconds, tooBig } = this.#work;
    const worker = new Worker(script, { workerData: job, resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } });
    let overran = false;
    const timer = setTimeout(() => {
      overran = true;
      stop.abort();
    }, cutOffSeconds * 1000);

    try {
      const [result] = await once(worker, "message", { signal: stop.signal });
      return result;
    } catch (error) {
      if (overran || (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY")
        return refused("limit_reached", tooBig);
      if (stop.signal.aborted) return GIVEN_UP;
      throw error;
    } finally {
      clearTimeout(timer);
      // With no listener, an error on the thread's way out would end the whole process.
      await worker.on("error", () => {}).terminate();
    }
  }
}
