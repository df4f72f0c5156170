import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./disposal.ts";

/** Makes a node's clock wrong from outside. The skew is kept in a file, and so lasts through a restart. */
export class SkewedClock {
  readonly #file = join(temporaryFolder(), "skew");
  /** For the node's environment. */
  readonly env = {
    NODE_OPTIONS: `--import=${new URL("skew-preload.js", import.meta.url)}`,
    CLOCK_SKEW_FILE: this.#file,
  };

  constructor(ms = 0) {
    this.set(ms);
  }

  /** How far ahead the clock is. A running node's follows within 20 ms. */
  set(ms: number): void {
    writeFileSync(`${this.#file}.new`, `${ms}`);
    renameSync(`${this.#file}.new`, this.#file);
  }
}
