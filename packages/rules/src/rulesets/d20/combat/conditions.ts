import type { Effect } from "@affray/protocol";
import { addCondition, findCondition, hasCondition, removeCondition } from "../../../kit/index.ts";
import type { Fighter, Scene } from "../types.ts";

export const ASLEEP = "asleep";
export const SHIELDED = "shielded";
export const PROTECTED = "protected from evil";
export const HELPLESS: Effect = { helpless: true };

/** A condition for a number of rounds, of which this is the first. */
export function addConditionFor(fighter: Fighter, name: string, rounds: number, effect: Effect, scene: Scene): void {
  addCondition(fighter, { name, through: scene.round + Math.max(1, rounds) - 1, effect: { ...effect } });
}

/** Natural sleep, which lasts until it is disturbed. */
export function putToSleep(fighter: Fighter): void {
  addCondition(fighter, { name: ASLEEP, through: null, effect: { ...HELPLESS } });
}

/** A natural sleeper who is attacked or hurt wakes at the end of the round. */
export function disturbSleep(fighter: Fighter, scene: Scene): void {
  const sleep = findCondition(fighter, ASLEEP);
  if (sleep?.through === null) sleep.through = scene.round;
}

/** Magical sleep takes the place of natural sleep, which a blow would end. */
export function castSleepOn(fighter: Fighter, rounds: number, scene: Scene): void {
  if (findCondition(fighter, ASLEEP)?.through === null) removeCondition(fighter, ASLEEP);
  addConditionFor(fighter, ASLEEP, rounds, HELPLESS, scene);
}

/** What Protection from Evil is worth against this foe. */
export function protectionAgainst(fighter: Fighter, foe: Fighter | undefined, scene: Scene): number {
  return foe?.sheet.evil && hasCondition(fighter, PROTECTED) ? scene.tables.spells["protection-from-evil"].bonus : 0;
}
