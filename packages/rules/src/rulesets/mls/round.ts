import { isFighting } from "../../kit/index.ts";
import { joinMelee } from "./bouts.ts";
import { isExtraRound } from "./clock.ts";
import { Cup } from "./cup.ts";
import { type Blow, strike } from "./damage.ts";
import { loseWeapons } from "./fumbles.ts";
import { endLapsedHolds, settleHolds, tightenHolds } from "./holds.ts";
import { interruptLoading, load } from "./loading.ts";
import { settleMelee } from "./melee.ts";
import { isRearming, rearm } from "./rearming.ts";
import { endReeling } from "./shock.ts";
import { looseShots, settleShots } from "./shots.ts";
import type { OrderOf, Resolution } from "./types.ts";

/** Everything in a round happens at once: nobody falls until every blow has been struck. */
export function playRound(scene: Resolution, orderOf: OrderOf): void {
  const cup = new Cup();
  const bouts = joinMelee(scene, orderOf, cup);
  const shots = looseShots(scene, orderOf, cup);
  const holds = tightenHolds(scene, orderOf, cup);
  cup.cast(scene);

  const blows: Blow[] = [];
  settleMelee(bouts, blows, scene);
  settleHolds(holds, blows, scene);
  settleShots(shots, blows, scene);
  if (!isExtraRound(scene)) endReeling(scene);
  strike(blows, scene);
  loseWeapons(bouts, scene);
  endLapsedHolds(scene);
  finishTasks(scene, orderOf);
}

function finishTasks(scene: Resolution, orderOf: OrderOf): void {
  for (const fighter of scene.fighters) {
    if (!isFighting(fighter)) continue;
    const order = orderOf(fighter);
    if (isRearming(order)) rearm(fighter, order, scene);
    if (order.action === "load") load(fighter, scene);
    else interruptLoading(fighter, scene);
  }
}
