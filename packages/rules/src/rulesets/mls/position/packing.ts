import { SIZES } from "../sheet.ts";
import type { Rules } from "../types.ts";
import { engage, howManyFit, shareOf, type Unit } from "./crowding.ts";

/** A number for each of `SIZES`. */
type Counts = readonly number[];

/** One way to share attackers among the defenders so far, by their sizes alone. */
interface Plan {
  /** What the latest defender takes. */
  load: Counts;
  earlier: Plan | undefined;
  left: Counts;
  cost: number;
}

/** Enough to try every arrangement of a skirmish. In a battle, only the most promising are followed up. */
const MOST_TRIES = 50_000;

/** Each of these outweighs any number of the next, and last comes a pair that is parted. */
const PLAYER_LEFT_OUT = 1e12;
const LEFT_OUT = 1e9;
const UNEVEN = 1e3;

/**
 * Engages as many of one side's `attackers` as the `defenders` have room for, and as evenly as that allows. Where it
 * makes no difference, a defender gets the foes that it had in `former`.
 */
export function pack(
  attackers: readonly Unit[],
  defenders: readonly Unit[],
  former: Map<Unit, Unit[]>,
  rules: Rules,
): void {
  const queues = SIZES.map((_, size) => attackers.filter((unit) => unit.size === size));
  const best = bestPlan(queues, defenders, former, rules);
  const loads: number[][] = [];
  for (let plan = best; plan.earlier; plan = plan.earlier) loads.unshift([...plan.load]);

  const waiting = new Set(queues.flatMap((queue, size) => queue.slice(0, queue.length - (best.left[size] ?? 0))));
  const seat = (candidatesFor: (defender: Unit) => Iterable<Unit>) => {
    for (const [index, defender] of defenders.entries()) {
      const load = loads[index] ?? [];
      for (const attacker of candidatesFor(defender)) {
        const places = load[attacker.size] ?? 0;
        if (places === 0 || !waiting.delete(attacker)) continue;
        load[attacker.size] = places - 1;
        engage(attacker, defender, rules);
      }
    }
  };
  seat((defender) => former.get(defender) ?? []);
  seat(() => waiting);
}

/** Takes the defenders one by one, and keeps the cheapest way to each set of attackers left over. */
function bestPlan(
  queues: readonly Unit[][],
  defenders: readonly Unit[],
  former: Map<Unit, Unit[]>,
  rules: Rules,
): Plan {
  const counts = queues.map(({ length }) => length);
  const others = queues.map((queue) => queue.filter(({ lead }) => !lead.player).length);
  const totalCost = ({ left, cost }: Plan) =>
    left.reduce((sum, n, size) => sum + n * LEFT_OUT + Math.max(0, n - (others[size] ?? 0)) * PLAYER_LEFT_OUT, cost);
  const cheapest = (plans: Plan[], most: number) =>
    plans.length > most ? plans.sort((a, b) => totalCost(a) - totalCost(b)).slice(0, most) : plans;

  let plans: Plan[] = [{ load: [], earlier: undefined, left: counts, cost: 0 }];
  for (const defender of defenders) {
    const loads = loadsOf(defender, counts, defender.room, rules);
    plans = cheapest(plans, Math.ceil(MOST_TRIES / defenders.length / loads.length));
    const byLeft = new Map<number, Plan>();
    for (const load of loads) {
      const loadCost = costOf(load, defender, former.get(defender) ?? []);
      for (const earlier of plans) {
        const key = keyAfter(earlier.left, load, counts);
        const cost = earlier.cost + loadCost;
        if (key === undefined || cost >= (byLeft.get(key)?.cost ?? Infinity)) continue;
        byLeft.set(key, { load, earlier, left: earlier.left.map((n, size) => n - (load[size] ?? 0)), cost });
      }
    }
    plans = [...byLeft.values()];
  }
  return plans.reduce((best, plan) => (totalCost(plan) < totalCost(best) ? plan : best));
}

/** Every crowd that fits in `room`, from `size` upwards. */
function loadsOf(defender: Unit, counts: Counts, room: number, rules: Rules, size = 0): Counts[] {
  if (size === counts.length) return [[]];
  const share = shareOf(size, defender, rules);
  const loads: Counts[] = [];
  for (let n = Math.min(counts[size] ?? 0, howManyFit(share, room)); n >= 0; n--) {
    for (const larger of loadsOf(defender, counts, room - n * share, rules, size + 1)) loads.push([n, ...larger]);
  }
  return loads;
}

/** A sum of squares is least when the crowds are even. */
function costOf(load: Counts, defender: Unit, formerFoes: readonly Unit[]): number {
  let [foes, parted] = [defender.foes.length, 0];
  for (const [size, n] of load.entries()) {
    foes += n;
    parted += Math.max(0, formerFoes.filter((foe) => foe.size === size).length - n);
  }
  return foes * foes * UNEVEN + parted;
}

/** What a load leaves over, as one number. Nothing, if too few are left to make it up. */
function keyAfter(left: Counts, load: Counts, counts: Counts): number | undefined {
  let key = 0;
  for (let size = 0; size < counts.length; size++) {
    const n = (left[size] ?? 0) - (load[size] ?? 0);
    if (n < 0) return undefined;
    key = key * ((counts[size] ?? 0) + 1) + n;
  }
  return key;
}
