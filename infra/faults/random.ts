import { createHash } from "node:crypto";

/** A stream of choices that depends on its seed alone. */
export class Random {
  readonly #seed: string;
  #drawn = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** An independent stream, unaffected by how much is drawn from the others. */
  fork(name: string | number): Random {
    return new Random(`${this.#seed}/${name}`);
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    const bits = createHash("sha256")
      .update(`${this.#seed}#${this.#drawn++}`)
      .digest()
      .readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.between(0, Math.max(0, items.length - 1))];
    if (item === undefined) throw new RangeError("There is nothing to pick from.");
    return item;
  }
}
