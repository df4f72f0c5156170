import { type RollRequest, say } from "../../kit/index.ts";
import { add, canAct, diceOf } from "../d20/index.ts";
import { dexterityBonus } from "./abilities.ts";
import type { Fray } from "./fray.ts";
import type { Plan } from "./plans.ts";
import { sizeOf } from "./sizes.ts";
import type { Scene } from "./types.ts";
import { gripOf } from "./weapons.ts";

/** How much later each further attack comes. */
export const BETWEEN_ATTACKS = 5;

const DIE = diceOf("1d10");
const PURPOSE = say`for initiative`;

export function rollInitiative({ scene, plans }: Fray): void {
  const timed = plans.filter(({ fighter, traits }) => canAct(fighter) && !traits.untimed);
  const rolls = scene.rollAll(timed.map((plan) => requestFor(plan, scene)));
  for (const [index, plan] of timed.entries()) plan.count = rolls[index]?.total ?? 0;
}

function requestFor(plan: Plan, scene: Scene): RollRequest {
  const modifiers = add([], "Dexterity", -dexterityBonus(plan.fighter, scene).reaction);
  if (scene.options.weaponSpeed) add(modifiers, "weapon speed", weaponSpeedOf(plan, scene));
  return { by: plan.fighter, rule: "Initiative", dice: DIE, purpose: PURPOSE, modifiers };
}

function weaponSpeedOf({ fighter, traits: { deed }, arm }: Plan, scene: Scene): number {
  if (deed !== "melee" && deed !== "shot") return 0;
  const speed = gripOf(arm, scene)?.speed ?? scene.tables.sizes[sizeOf(fighter)].speed;
  return Math.max(0, speed - Math.max(0, arm.plus));
}
