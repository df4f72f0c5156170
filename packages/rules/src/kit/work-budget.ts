import { LIMITS, type Result, refused } from "@affray/protocol";

const thousands = (count: number): string => count.toLocaleString("en-US");

/** The same for every cause and every seat, since a count, a name or the very bound that was passed may be a secret. */
export const TOO_MUCH_WORK = refused(
  "limit_reached",
  `That is too much to play at once: over ${thousands(LIMITS.eventsPerStep)} events, ` +
    `${thousands(LIMITS.dicePerStep)} dice or ${LIMITS.entryBytes / 2 ** 20} MiB of log. Nothing was changed. ` +
    "The referee can remove combatants or edit their attacks, after undoing any open questions.",
);

/** Thrown through the rules, as far as `withinBudget`. */
class OverBudget extends Error {}

/** Counts what the rules do as they do it, and stops them once it is too much for one step. */
export class WorkBudget {
  #events = 0;
  #dice = 0;

  countEvent(): void {
    if (++this.#events > LIMITS.eventsPerStep) throw new OverBudget();
  }

  countDice(count: number): void {
    this.#dice += count;
    if (this.#dice > LIMITS.dicePerStep) throw new OverBudget();
  }
}

/** The work's result, or `TOO_MUCH_WORK` if its budget ran out. */
export function withinBudget<T>(work: () => Result<T>): Result<T> {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof OverBudget) return TOO_MUCH_WORK;
    throw thrown;
  }
}
