import { armsOf, FISTS, itemOf, routineOf } from "./arms.ts";
import type { Arm, Fighter, Rules } from "./types.ts";

// What a fighter has to hand just now, of the arms on its sheet.

/** Those that it has not dropped or thrown. A routine goes on without the weapon that it has lost. */
export function armsAtHand(fighter: Fighter, rules: Rules): readonly Arm[] {
  const arms = armsOf(fighter.sheet, rules);
  if (fighter.state.dropped.length === 0) return arms;
  return arms.flatMap((arm) => {
    const left = [arm, ...arm.also].filter((part) => copiesLeft(fighter, part) > 0);
    return left.length > arm.also.length ? arm : routineOf(left);
  });
}

export function copiesLeft({ state }: Fighter, arm: Arm): number {
  return 1 + (arm.spares ?? 0) - state.dropped.filter((item) => item === itemOf(arm)).length;
}

export function wielded(fighter: Fighter, rules: Rules): Arm {
  const arms = armsAtHand(fighter, rules);
  return arms.find(({ id }) => id === fighter.state.wielding) ?? arms[0] ?? FISTS;
}

/** What it would strike with now: what it holds, or else the first melee weapon that leaves its shield alone. */
export function meleeArm(fighter: Fighter, rules: Rules): Arm {
  const held = wielded(fighter, rules);
  if (held.melee) return held;
  return armsAtHand(fighter, rules).find((arm) => arm.melee && !displacesShield(fighter, arm)) ?? FISTS;
}

export function displacesShield({ sheet }: Fighter, arm: Arm): boolean {
  return Boolean(sheet.shield) && arm.twoHanded && !arm.attack;
}

/** A shield hangs on the back while both hands are on a weapon. */
export function shieldIsUp(fighter: Fighter, rules: Rules): boolean {
  return Boolean(fighter.sheet.shield) && !displacesShield(fighter, wielded(fighter, rules));
}
