import { listOf, say } from "../../kit/index.ts";
import { isApproach, isTurnStart } from "./clock.ts";
import { takeAim } from "./marks.ts";
import { readyWeapon } from "./rearming.ts";
import { prefersBack } from "./turn-orders.ts";
import type { Fighter, Resolution } from "./types.ts";

/** Whoever comes in the middle of a turn is approaching until the next. */
export function arrive(newcomers: readonly Fighter[], scene: Resolution): void {
  for (const fighter of newcomers) {
    const back = prefersBack(fighter, scene);
    const placed = isTurnStart(scene) || (back && isApproach(scene));
    fighter.state.rank = placed ? (back ? "back" : "forward") : "approaching";
  }
  for (const fighter of newcomers) {
    const mount = scene.find(fighter.mount);
    if (mount) Object.assign(mount.state, { rider: fighter.id, rank: fighter.state.rank });
    readyWeapon(fighter, scene);
  }
  takeAim(newcomers, scene);
  if (isTurnStart(scene) || isApproach(scene)) return;
  scene.tell("New Attackers", say`${listOf(newcomers)} can be shot at now, but cannot fight until the next turn.`);
}
