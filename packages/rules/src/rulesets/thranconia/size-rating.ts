import { type Arm, band, CONTACT, MELEE_RANGE, meleeArm, wielded } from "../d20/index.ts";
import type { Fighter, Rules } from "./types.ts";

const LEAST_FOR_REACH = 8;

/** Nothing for claws, fists or a bow. */
export function ratingOf(arm: Arm, { tables }: Rules): number | undefined {
  const weapon = arm.melee && arm.weapon ? tables.weapons[arm.weapon] : undefined;
  return (arm.twoHanded ? weapon?.srInTwoHands : undefined) ?? weapon?.sr;
}

export function ratingInHand(fighter: Fighter, rules: Rules): number | undefined {
  return ratingOf(wielded(fighter, rules), rules);
}

/** How far off it can strike without a lunge. */
export function reachOf(arm: Arm, rules: Rules): number {
  const thrusts = arm.weapon !== undefined && rules.tables.weapons[arm.weapon]?.thrusting;
  return thrusts && (ratingOf(arm, rules) ?? 0) >= LEAST_FOR_REACH ? MELEE_RANGE : CONTACT;
}

/** The reach of what it would strike with now. */
export function meleeReach(fighter: Fighter, rules: Rules): number {
  return reachOf(meleeArm(fighter, rules), rules);
}

/** What the shorter weapon earns once the first round is over. */
export function attacksFromGap(fighter: Fighter, foe: Fighter, rules: Rules): number {
  const [own, theirs] = [ratingInHand(fighter, rules), ratingInHand(foe, rules)];
  return own === undefined || theirs === undefined || theirs <= own
    ? 1
    : band(rules.tables.attacksByGap, theirs - own).attacks;
}
