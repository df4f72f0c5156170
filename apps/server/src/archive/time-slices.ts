import { setImmediate as letOthersRun } from "node:timers/promises";
import { LIMITS, ok, type Result, refused } from "@affray/protocol";

const SLICE_MS = 20;

/** The time that the check of one file may take, in slices between which the node goes on serving. */
export class TimeSlices {
  readonly #began = performance.now();
  #sliceBegan = this.#began;

  /** To be awaited between small pieces of work. It refuses once the time is used up. */
  async next(): Promise<Result<void>> {
    if (performance.now() - this.#sliceBegan > SLICE_MS) {
      await letOthersRun();
      this.#sliceBegan = performance.now();
    }
    if (this.#sliceBegan - this.#began < LIMITS.restoreCutOffSeconds * 1000) return ok(undefined);
    return refused("limit_reached", `Checking the file has taken over ${LIMITS.restoreCutOffSeconds} seconds.`);
  }

  /** Hands items on in slices, for work that is bounded and need not be cut off. */
  async *spread<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
    for await (const item of items) {
      await this.next();
      yield item;
    }
  }
}
