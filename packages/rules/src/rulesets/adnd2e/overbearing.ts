import { afflict, hasCondition, listOf, type Modifier, relieve, say } from "../../kit/index.ts";
import { add, mountOf, riderOf, rollToHit } from "../d20/index.ts";
import { thac0Of } from "./abilities.ts";
import type { Board, Figure, Round } from "./kit.ts";
import { raisedShield } from "./shields.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import { type Fray, spendAttacks } from "./turns.ts";
import { unarmed } from "./unarmed.ts";

const RULE = "Overbearing";
const PRONE = "prone";

/** At the round's end: all who go for the same foe make one attempt together. */
export function overbearAll(fray: Fray): void {
  const attempts = new Map<Figure, Figure[]>();
  for (const turn of fray.turns) {
    const foe = turn.deed === "overbear" && fray.hasAttack(turn) ? fray.foeOf(turn) : undefined;
    if (!foe) continue;
    spendAttacks(turn, turn.attacks);
    attempts.set(foe, [...(attempts.get(foe) ?? []), turn.figure]);
  }
  for (const [target, attackers] of attempts) overbear(attackers, target, fray);
}

/** One roll, by the attacker with the worst THAC0. */
export function overbear(attackers: readonly Figure[], target: Figure, { game, scene }: Fray): void {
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

export function isProne(figure: Figure): boolean {
  return hasCondition(figure, PRONE);
}

/** A rider leaves the saddle, whether it or its mount goes down. */
export function knockDown(figure: Figure, scene: Round): void {
  const rider = riderOf(figure, scene);
  afflict(figure, { name: PRONE, through: null, effect: { defence: 0 - scene.tables.overbearing.prone } });
  if (mountOf(figure, scene)) {
    figure.mount = null;
    scene.tell(RULE, say`${figure} is thrown from the saddle.`);
  }
  if (rider) knockDown(rider, scene);
}

export function rise(figure: Figure, scene: Round): void {
  relieve(figure, PRONE);
  scene.tell("Movement", say`${figure} gets up.`);
}

function modifiersFor(attackers: readonly Figure[], target: Figure, scene: Board): Modifier[] {
  const { sizeStep, extraLeg, extraAttacker } = scene.tables.overbearing;
  const shield = (figure: Figure) => raisedShield(figure, scene)?.overbear ?? 0;
  const bulk = (figure: Figure) => stepsAbove(sizeOf(figure), "medium") * sizeStep;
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
