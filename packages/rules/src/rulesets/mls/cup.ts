import type { Roll, RollRequest } from "../../kit/index.ts";
import type { Resolution } from "./types.ts";

/** Gathers rolls that do not depend on each other, so that everyone with real dice is asked at once. */
export class Cup {
  readonly #requests: RollRequest[] = [];
  readonly #readers: ((roll: Roll) => void)[] = [];

  add(request: RollRequest, read: (roll: Roll) => void): void {
    this.#requests.push(request);
    this.#readers.push(read);
  }

  cast(scene: Resolution): void {
    if (this.#requests.length === 0) return;
    let index = 0;
    for (const roll of scene.rollAll(this.#requests)) this.#readers[index++]?.(roll);
  }
}
