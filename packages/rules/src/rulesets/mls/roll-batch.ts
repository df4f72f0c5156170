import type { Roll, RollRequest } from "../../kit/index.ts";
import type { Resolution } from "./types.ts";

/** Gathers rolls that do not depend on each other, so that everyone with real dice is asked at once. */
export class RollBatch {
  readonly #requests: RollRequest[] = [];
  readonly #handlers: ((roll: Roll) => void)[] = [];

  add(request: RollRequest, handle: (roll: Roll) => void): void {
    this.#requests.push(request);
    this.#handlers.push(handle);
  }

  roll(scene: Resolution): void {
    if (this.#requests.length === 0) return;
    for (const [index, roll] of scene.rollAll(this.#requests).entries()) this.#handlers[index]?.(roll);
  }
}
