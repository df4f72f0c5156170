import { addModifier, listOf, type Modifier, say } from "../../../kit/index.ts";
import { rollToHit } from "../../d20/index.ts";
import { raisedShield } from "../fighter/armor.ts";
import { isProne, knockDown } from "../fighter/movement.ts";
import { sizeOf, stepsAbove, thac0Of } from "../fighter/scores.ts";
import { hasAttack, type RoundState, spendAttacks } from "../round-state.ts";
import type { Fighter, Scene } from "../types.ts";
import { unarmedWeapon } from "./styles.ts";

const RULE = "Overbearing";

/** At the round's end: all who go for the same foe make one attempt together. */
export function overbearAll(round: RoundState): void {
  const attempts = new Map<Fighter, Fighter[]>();
  for (const plan of round.plans) {
    const foe = plan.traits.kind === "overbear" && hasAttack(plan) ? round.foeOf(plan) : undefined;
    if (!foe) continue;
    spendAttacks(plan, plan.attacks);
    attempts.set(foe, [...(attempts.get(foe) ?? []), plan.fighter]);
  }
  for (const [target, attackers] of attempts) overbear(attackers, target, round);
}

/** One roll, by the attacker with the worst THAC0. */
export function overbear(attackers: readonly Fighter[], target: Fighter, { game, scene }: RoundState): void {
  if (isProne(target)) {
    scene.tell(RULE, say`${target} is already on the ground.`);
    return;
  }
  const by = attackers.reduce((worst, other) => (thac0Of(other, scene) > thac0Of(worst, scene) ? other : worst));
  const modifiers = modifiersFor(attackers, target, scene);
  scene.tell(RULE, say`${target} is rushed by ${listOf(attackers)}.`);
  const attack = { by, target, weapon: unarmedWeapon("overbear"), missile: false, modifiers };
  const { success, margin } = rollToHit(game, attack, scene);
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
  const modifiers = addModifier([], "attacker's size", bulk(largest), largest);
  addModifier(modifiers, "defender's size", -bulk(target), target);
  addModifier(modifiers, "defender's legs", Math.max(0, legs - 2) * extraLeg, target);
  addModifier(modifiers, "extra attackers", (attackers.length - 1) * extraAttacker);
  addModifier(modifiers, "attacker's shield", shield(bearer), bearer);
  return addModifier(modifiers, "defender's shield", -shield(target), target);
}
