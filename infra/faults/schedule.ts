import { FAULTS, type FaultName } from "./faults.ts";
import { groupBy } from "./history.ts";
import type { Random } from "./random.ts";

/** Rows of faults. The rows run at once, and the faults of a row one after another. */
export type Strike = FaultName[][];

/** It takes as long as three others, and so has its row to itself. */
const SLOWEST: FaultName = "rolling restart";

/** First each fault alone, and then endless strikes. Most have a row of two faults for every target. */
export function* schedule(names: readonly FaultName[], random: Random): Generator<Strike> {
  for (const name of names) yield [[name]];
  const byTarget = [...groupBy(names, (name) => FAULTS[name].target).values()];
  const rowOf = (kinds: FaultName[]) => {
    const [first, second] = [random.pick(kinds), random.pick(kinds)];
    const isSingle = first === SLOWEST || second === SLOWEST || (first === second && random.oneIn(2));
    return isSingle ? [first] : [first, second];
  };
  // Alone, a fault meets tables in full play, and no other fault can set right what it broke.
  for (;;) yield random.oneIn(4) ? [[random.pick(names)]] : byTarget.map(rowOf);
}
