import { isFighting } from "../../../kit/index.ts";
import { type Blow, resolveBlows } from "../damage/blows.ts";
import { endReeling } from "../damage/shock.ts";
import { isRearming, rearm } from "../equipment/rearming.ts";
import { prepareMelee } from "../melee/combat-rolls.ts";
import { loseWeapons } from "../melee/fumbles.ts";
import { resolveMelee } from "../melee/hits.ts";
import { endLapsedHolds, prepareHolds, resolveHolds } from "../melee/holds.ts";
import { prepareShots, resolveShots } from "../missiles/shots.ts";
import { interruptLoading, load } from "../missiles/weapons.ts";
import { RollBatch } from "../roll-batch.ts";
import type { OrderOf, Resolution } from "../types.ts";

/** Everything in a round happens at once: nobody falls until every blow has been struck. */
export function playRound(scene: Resolution, orderOf: OrderOf): void {
  const batch = new RollBatch();
  const participants = prepareMelee(scene, orderOf, batch);
  const shots = prepareShots(scene, orderOf, batch);
  const holds = prepareHolds(scene, orderOf, batch);
  batch.roll(scene);

  const blows: Blow[] = [];
  resolveMelee(participants, blows, scene);
  resolveHolds(holds, blows, scene);
  resolveShots(shots, blows, scene);
  endReeling(scene);
  resolveBlows(blows, scene);
  loseWeapons(participants, scene);
  endLapsedHolds(scene);
  rearmAndLoad(scene, orderOf);
}

function rearmAndLoad(scene: Resolution, orderOf: OrderOf): void {
  for (const fighter of scene.fighters) {
    if (!isFighting(fighter)) continue;
    const order = orderOf(fighter);
    if (isRearming(order)) rearm(fighter, order, scene);
    if (order.action === "load") load(fighter, scene);
    else interruptLoading(fighter, scene);
  }
}
