import { say } from "../../kit/index.ts";
import { strike } from "./blow.ts";
import { CONTACT, canAct, foesWithin } from "./field.ts";
import { meleeArm } from "./hands.ts";
import { leaveWithMount } from "./mounts.ts";
import type { Fighter, Game, Resolution } from "./types.ts";

const BACK_TURNED = [{ reason: "leaving melee", value: 2 }];

export function flee(game: Game, fighter: Fighter, scene: Resolution): void {
  const getsAway = turnAway(game, fighter, foesWithin(fighter, CONTACT, scene), scene);
  if (getsAway) leaveWithMount(fighter, "fled", "Fleeing", scene);
}

/** Gives each of these foes a free attack. Tells whether it is still able to leave. */
export function turnAway(game: Game, fighter: Fighter, foes: readonly Fighter[], scene: Resolution): boolean {
  for (const foe of foes) {
    if (!canAct(foe) || !canAct(fighter) || game.hasFreeAttack?.(foe, scene) === false) continue;
    scene.tell("Leaving melee", say`${foe} has a free attack as ${fighter} turns away.`);
    const arm = meleeArm(foe, scene);
    strike(game, { by: foe, target: fighter, arm, missile: false, modifiers: BACK_TURNED, fromBehind: true }, scene);
  }
  return canAct(fighter);
}
