import { drawLots, listOf, say } from "../../../kit/index.ts";
import { isApproach, isTurnStart } from "../clock.ts";
import { readyWeapon } from "../equipment/rearming.ts";
import { assignShotTargets } from "../missiles/targets.ts";
import { prefersBack } from "../orders/turn.ts";
import type { Fighter, Resolution } from "../types.ts";

/** Whoever comes in the middle of a turn is approaching until the next. */
export function place(newcomers: readonly Fighter[], scene: Resolution): void {
  drawLots(newcomers, scene);
  const inTime = isTurnStart(scene) || isApproach(scene);
  for (const fighter of newcomers) {
    if (prefersBack(fighter, scene) && inTime) fighter.state.rank = "back";
    else fighter.state.rank = isTurnStart(scene) ? "forward" : "approaching";
  }
  for (const fighter of newcomers) {
    const mount = scene.find(fighter.mount);
    if (mount) Object.assign(mount.state, { rider: fighter.id, rank: fighter.state.rank });
    readyWeapon(fighter, scene);
  }
  assignShotTargets(newcomers, scene);
  if (inTime) return;
  scene.tell("New Attackers", say`${listOf(newcomers)} can be shot at now, but cannot fight until the next turn.`);
}
