import { CONTACT, MELEE_RANGE, meleeWeapon, rowFor, type Weapon, wielded } from "../d20/index.ts";
import type { Fighter, Rules } from "./schemas.ts";

const LEAST_FOR_REACH = 8;

/** Undefined for claws, fists or a bow. */
export function ratingOf(weapon: Weapon, { tables }: Rules): number | undefined {
  const row = weapon.melee && weapon.rowName ? tables.weapons[weapon.rowName] : undefined;
  return (weapon.twoHanded ? row?.srInTwoHands : undefined) ?? row?.sr;
}

export function ratingInHand(fighter: Fighter, rules: Rules): number | undefined {
  return ratingOf(wielded(fighter, rules), rules);
}

/** How far off it can strike without a lunge. */
export function reachOf(weapon: Weapon, rules: Rules): number {
  const thrusts = weapon.rowName !== undefined && rules.tables.weapons[weapon.rowName]?.thrusting;
  return thrusts && (ratingOf(weapon, rules) ?? 0) >= LEAST_FOR_REACH ? MELEE_RANGE : CONTACT;
}

/** The reach of what it would strike with now. */
export function meleeReach(fighter: Fighter, rules: Rules): number {
  return reachOf(meleeWeapon(fighter, rules), rules);
}

/** The attacks that the shorter weapon earns once the first round is over. */
export function attacksFromGap(fighter: Fighter, foe: Fighter, rules: Rules): number {
  const [own, theirs] = [ratingInHand(fighter, rules), ratingInHand(foe, rules)];
  return own === undefined || theirs === undefined || theirs <= own
    ? 1
    : rowFor(rules.tables.attacksByGap, theirs - own).attacks;
}
