import { isFighting, say } from "../../kit/index.ts";
import { isAtHand, rouse } from "./healing.ts";
import type { Resolution } from "./types.ts";

/** At a turn's end. One who is down rises only while its side fights on. */
export function regenerate(scene: Resolution): void {
  for (const fighter of scene.fighters) {
    const { regeneration } = fighter.sheet;
    if (!regeneration || fighter.wounds === 0 || !isAtHand(fighter)) continue;
    scene.heal(fighter, regeneration, say`as wounds close by themselves`);
    if (fighter.status !== "down") continue;
    if (scene.fighters.some((friend) => friend.side === fighter.side && isFighting(friend))) {
      rouse(fighter, "Regeneration", scene);
    }
  }
}
