import { say } from "../../kit/index.ts";
import { foesWithin, MELEE_RANGE } from "../d20/index.ts";
import type { Fray } from "./fray.ts";
import { hasAttack, type Plan } from "./plans.ts";
import type { Blow, Fighter } from "./types.ts";
import { isMediumOrLarger } from "./weapons.ts";

const RULE = "Armed against unarmed";

/** Whether a ready weapon is falling on one who fights unarmed this round. */
export function catchesUnarmed({ arm, target }: Blow, fray: Fray): boolean {
  if (arm.kind !== "weapon" || !fray.planOf(target).unarmed) return false;
  return foesWithin(target, MELEE_RANGE, fray.scene).length > 0;
}

/** A punch or a grab waits until an armed defender has made its attack. */
export function waitsForWeapon(plan: Plan, foe: Fighter, fray: Fray): boolean {
  if (!plan.unarmed) return false;
  const defender = fray.planOf(foe);
  if (defender.traits.deed !== "melee" || defender.arm.kind !== "weapon" || defender.struck) return false;
  if (!hasAttack(defender)) return false;
  if (!plan.waited) fray.scene.tell(RULE, say`${plan.fighter} is unarmed, so ${foe} strikes first.`);
  plan.waited = true;
  return true;
}

/** The defender's hit with a medium or larger weapon ends the attempt for this round. */
export function keepAtBay({ by, target, arm, missile }: Blow, fray: Fray): void {
  const plan = fray.planOf(target);
  if (!plan.unarmed || plan.traits.deed !== "melee" || !hasAttack(plan)) return;
  if (missile || !isMediumOrLarger(arm, fray.scene) || fray.foeOf(plan) !== by) return;
  plan.attacks = 0;
  fray.scene.tell(RULE, say`${by}'s weapon keeps ${target} at bay this round.`);
}
