import { listOf, type Modifier, say } from "../../kit/index.ts";
import { add, rollToHit } from "../d20/index.ts";
import { thac0Of } from "./abilities.ts";
import type { Fray } from "./fray.ts";
import { hasAttack, spendAttacks } from "./plans.ts";
import { isProne, knockDown } from "./prone.ts";
import { raisedShield } from "./shields.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import type { Fighter, Scene } from "./types.ts";
import { unarmed } from "./unarmed.ts";

const RULE = "Overbearing";

/** At the round's end: all who go for the same foe make one attempt together. */
export function overbearAll(fray: Fray): void {
  const attempts = new Map<Fighter, Fighter[]>();
  for (const plan of fray.plans) {
    const foe = plan.traits.deed === "overbear" && hasAttack(plan) ? fray.foeOf(plan) : undefined;
    if (!foe) continue;
    spendAttacks(plan, plan.attacks);
    attempts.set(foe, [...(attempts.get(foe) ?? []), plan.fighter]);
  }
  for (const [target, attackers] of attempts) overbear(attackers, target, fray);
}

/** One roll, by the attacker with the worst THAC0. */
export function overbear(attackers: readonly Fighter[], target: Fighter, { game, scene }: Fray): void {
  if (isProne(target)) {
    scene.tell(RULE, say`${target} is already on the ground.`);
    return;
  }
  const by = attackers.reduce((worst, other) => (thac0Of(other, scene) > thac0Of(worst, scene) ? other : worst));
  const modifiers = modifiersFor(attackers, target, scene);
  scene.tell(RULE, say`${target} is rushed by ${listOf(attackers)}.`);
  const blow = { by, target, arm: unarmed("overbear"), missile: false, modifiers };
  const { success, margin } = rollToHit(game, blow, scene);
  if (!success) return;
  scene.tell(RULE, say`${target} is knocked to the ground.`);
  knockDown(target, scene);
  if (margin >= scene.tables.unarmed.margin) return;
  scene.tell(RULE, say`The rush brings ${listOf(attackers)} down too.`);
  for (const attacker of attackers) knockDown(attacker, scene);
}

function modifiersFor(attackers: readonly Fighter[], target: Fighter, scene: Scene): Modifier[] {
  const { sizeStep, extraLeg, extraAttacker } = scene.tables.overbearing;
  const shield = (fighter: Fighter) => raisedShield(fighter, scene)?.overbear ?? 0;
  const bulk = (fighter: Fighter) => stepsAbove(sizeOf(fighter), "medium") * sizeStep;
  const largest = attackers.reduce((best, other) => (bulk(other) > bulk(best) ? other : best));
  const bearer = attackers.reduce((best, other) => (shield(other) > shield(best) ? other : best));
  const legs = target.sheet.legs ?? (target.sheet.training ? 4 : 2);
  // Kept apart, since their difference would give either party's size to those who know the other's.
  const modifiers = add([], "attacker's size", bulk(largest), largest);
  add(modifiers, "defender's size", -bulk(target), target);
  add(modifiers, "defender's legs", Math.max(0, legs - 2) * extraLeg, target);
  add(modifiers, "extra attackers", (attackers.length - 1) * extraAttacker);
  add(modifiers, "attacker's shield", shield(bearer), bearer);
  return add(modifiers, "defender's shield", -shield(target), target);
}
