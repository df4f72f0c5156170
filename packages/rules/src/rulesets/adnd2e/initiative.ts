import { type RollRequest, say } from "../../kit/index.ts";
import { add, canAct, diceOf } from "../d20/index.ts";
import { dexterityBonus } from "./abilities.ts";
import type { Board } from "./kit.ts";
import { sizeOf } from "./sizes.ts";
import type { Fray, Turn } from "./turns.ts";
import { gripOf } from "./weapons.ts";

/** How much later each further attack comes. */
export const BETWEEN_ATTACKS = 5;

const DIE = diceOf("1d10");
const PURPOSE = say`for initiative`;
/** Orders that only answer what others do. */
const UNTIMED = ["wait", "parry", "snatch-shield", "interpose", "restrain"];

export function rollInitiative({ scene, turns }: Fray): void {
  const timed = turns.filter(({ figure, order }) => canAct(figure) && !UNTIMED.includes(order.action));
  const rolls = scene.rollAll(timed.map((turn) => requestFor(turn, scene)));
  for (const [index, turn] of timed.entries()) turn.count = rolls[index]?.total ?? 0;
}

function requestFor(turn: Turn, scene: Board): RollRequest {
  const modifiers = add([], "Dexterity", -dexterityBonus(turn.figure, scene).reaction);
  if (scene.options.weaponSpeed) add(modifiers, "weapon speed", speedOf(turn, scene));
  return { by: turn.figure, rule: "Initiative", dice: DIE, purpose: PURPOSE, modifiers };
}

function speedOf({ figure, deed, arm }: Turn, scene: Board): number {
  if (deed !== "melee" && deed !== "shot") return 0;
  const speed = gripOf(arm, scene)?.speed ?? scene.tables.sizes[sizeOf(figure)].speed;
  return Math.max(0, speed - Math.max(0, arm.plus));
}
