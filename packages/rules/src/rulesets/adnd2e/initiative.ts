import { addModifier, type RollRequest, say } from "../../kit/index.ts";
import { canAct, diceOf } from "../d20/index.ts";
import { dexterityBonus, sizeOf } from "./fighter/scores.ts";
import { gripOf } from "./fighter/weapons.ts";
import type { Plan, RoundState } from "./round-state.ts";
import type { Scene } from "./types.ts";

/** How much later each further attack comes. */
export const BETWEEN_ATTACKS = 5;

const DIE = diceOf("1d10");
const PURPOSE = say`for initiative`;

export function rollInitiative(round: RoundState): void {
  const { scene } = round;
  const plans = scene.fighters.map((fighter) => round.planOf(fighter));
  const timed = plans.filter(({ fighter, traits }) => canAct(fighter) && !traits.untimed);
  const rolls = scene.rollAll(timed.map((plan) => requestFor(plan, scene)));
  for (const [index, plan] of timed.entries()) plan.count = rolls[index]?.total ?? 0;
}

function requestFor(plan: Plan, scene: Scene): RollRequest {
  const modifiers = addModifier([], "Dexterity", -dexterityBonus(plan.fighter, scene).reaction);
  if (scene.options.weaponSpeed) addModifier(modifiers, "weapon speed", weaponSpeedOf(plan, scene));
  return { by: plan.fighter, rule: "Initiative", dice: DIE, purpose: PURPOSE, modifiers };
}

function weaponSpeedOf({ fighter, traits: { kind }, weapon }: Plan, scene: Scene): number {
  if (kind !== "melee" && kind !== "shot") return 0;
  const speed = gripOf(weapon, scene)?.speed ?? scene.tables.sizes[sizeOf(fighter)].speed;
  return Math.max(0, speed - Math.max(0, weapon.plus));
}
