import { isFighting } from "../../kit/index.ts";
import { actsThisRound, isExtraRound } from "./attacks.ts";
import { joinMelee } from "./bouts.ts";
import { Cup } from "./cup.ts";
import { type Blow, strike } from "./damage.ts";
import { loseWeapons, recover } from "./fumbles.ts";
import { endLapsedHolds, settleHolds, tightenHolds } from "./holds.ts";
import { settleMelee } from "./melee.ts";
import { looseShots, settleShots } from "./missiles.ts";
import { interruptLoading, load } from "./shooting.ts";
import type { OrderOf, Resolution } from "./types.ts";

/** Everything in a round happens at once: nobody falls until every blow has been struck. */
export function playRound(scene: Resolution, orderOf: OrderOf): void {
  const cup = new Cup();
  const bouts = joinMelee(scene, orderOf, cup);
  const shots = looseShots(scene, orderOf, cup);
  const grips = tightenHolds(scene, orderOf, cup);
  cup.cast(scene);

  const blows: Blow[] = [];
  settleMelee(bouts, blows, scene);
  settleHolds(grips, blows, scene);
  settleShots(shots, blows, scene);
  if (!isExtraRound(scene)) steady(scene);
  strike(blows, scene);
  loseWeapons(bouts, scene);
  endLapsedHolds(scene);
  finishTasks(scene, orderOf);
}

/** Reeling lasts through one ordinary round. */
export function steady(scene: Resolution): void {
  for (const { state } of scene.fighters) state.reeling = false;
}

function finishTasks(scene: Resolution, orderOf: OrderOf): void {
  for (const fighter of scene.fighters) {
    if (!isFighting(fighter)) continue;
    const order = orderOf(fighter);
    if (order.action === "pick-up" || order.action === "draw") recover(fighter, order, scene);
    if (order.action === "load") load(fighter, scene);
    else if (fighter.state.toLoad > 0 && actsThisRound(fighter, scene)) interruptLoading(fighter, scene);
  }
}
