import { hash as sha256 } from "@stablelib/sha256";
import type { Dice } from "../kit/dice.ts";
import type { ChoiceRequest, DiceSource, RolledDice, RollRequest } from "../kit/dice-source.ts";
import { WorkBudget } from "../kit/work-budget.ts";

/** A simulation's dice: repeatable and quick, where a table's must be secret. It takes every default and tells nobody. */
export class SimulatedDice implements DiceSource {
  readonly #state: Int32Array;
  #budget = new WorkBudget();

  constructor(seed: string) {
    const digest = new DataView(sha256(new TextEncoder().encode(seed)).buffer);
    this.#state = Int32Array.from([0, 4, 8, 12], (offset) => digest.getInt32(offset));
  }

  beginStep(): void {
    this.#budget = new WorkBudget();
  }

  roll(requests: readonly RollRequest[]): RolledDice[] {
    return requests.map(({ dice: { sides } }) => {
      this.#budget.countEvent();
      this.#budget.countDice(sides.length);
      return { faces: sides.map((size) => this.#die(size)) };
    });
  }

  choose(request: ChoiceRequest): string {
    return request.default;
  }

  total({ sides, bonus }: Dice): number {
    return sides.reduce((sum, size) => sum + this.#die(size), bonus);
  }

  /** Chris Doty-Humphrey's sfc32. Scaling its 32 bits favours no face by more than one part in four million. */
  #die(size: number): number {
    const state = this.#state;
    const [a, b, c, count] = [state[0] ?? 0, state[1] ?? 0, state[2] ?? 0, state[3] ?? 0];
    const word = (a + b + count) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = count + 1;
    return Math.floor(((word >>> 0) * size) / 2 ** 32) + 1;
  }
}
