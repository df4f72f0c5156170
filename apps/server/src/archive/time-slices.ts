import { setImmediate as letOthersRun } from "node:timers/promises";
import { LIMITS } from "@affray/protocol";
import { RequestError } from "../failures.ts";
import type { Scheduler } from "../limits/scheduler.ts";

const SLICE_MS = 20;
/** All of a node's restores have one share between them. */
const SHARE = "restores";

/** A file may take as long as it needs, so long as it gets this far in each `restoreCutOffSeconds`. */
const STRETCH = { lines: 1_000, length: 8 * 2 ** 20 };

/** A restore's work, in slices that take their turns with the node's fights. Throws a `RequestError` to give it up. */
export class TimeSlices {
  readonly #scheduler: Scheduler;
  readonly #signal: AbortSignal | undefined;
  #sliceBegan = performance.now();
  #stretch = { lines: 0, length: 0, ms: 0 };

  constructor(scheduler: Scheduler, signal?: AbortSignal) {
    this.#scheduler = scheduler;
    this.#signal = signal;
  }

  /** To be awaited between small pieces of work. */
  async next(): Promise<void> {
    if (performance.now() - this.#sliceBegan > SLICE_MS) await this.waitFor(() => letOthersRun());
  }

  /** Ends the slice. The wait is others' time, and is not counted. */
  async waitFor<T>(wait: () => Promise<T>): Promise<T> {
    const ms = performance.now() - this.#sliceBegan;
    this.#scheduler.charge(SHARE, ms);
    this.#stretch.ms += ms;
    if (this.#stretch.ms >= LIMITS.restoreCutOffSeconds * 1000) {
      const message = `Checking one part of the file has taken over ${LIMITS.restoreCutOffSeconds} seconds.`;
      throw new RequestError({ code: "limit_reached", message });
    }
    if (this.#signal?.aborted) throw new RequestError({ code: "unavailable", message: "The restore was given up." });

    const result = await wait();
    await this.#scheduler.turn(SHARE, SHARE);
    this.#sliceBegan = performance.now();
    return result;
  }

  /** Reads a file between slices. */
  async *chunks(file: AsyncIterator<Uint8Array>): AsyncGenerator<Uint8Array> {
    for (;;) {
      const { done, value } = await this.waitFor(() => letOthersRun().then(() => file.next()));
      if (done) return;
      yield value;
    }
  }

  /** Hands lines on in slices, and counts them as progress. */
  async *lines(lines: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const line of lines) {
      await this.next();
      yield line;
      const stretch = this.#stretch;
      stretch.length += line.length;
      if (++stretch.lines >= STRETCH.lines || stretch.length >= STRETCH.length) {
        this.#stretch = { lines: 0, length: 0, ms: 0 };
      }
    }
  }
}
