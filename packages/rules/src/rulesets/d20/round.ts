import { canAct } from "./field.ts";
import { takeFreeActions } from "./free-actions.ts";
import { leaveWithMount } from "./mounts.ts";
import type { D20, Game, OrderOf, Resolution } from "./types.ts";
import { regenerate } from "./wounds.ts";

/** What takes no time, before any phase: standing down and free actions. */
export function beginRound<K extends D20>(game: Game, scene: Resolution<K>, orderOf: OrderOf<K>): void {
  for (const fighter of scene.fighters) {
    if (!canAct(fighter)) continue;
    const order = orderOf(fighter);
    if (order.action === "stand-down") leaveWithMount(fighter, "yielded", "Standing down", scene);
    else takeFreeActions(game, fighter, order, scene);
  }
}

/** Regeneration, and then the conditions whose time is up. */
export function endRound(scene: Resolution): void {
  for (const fighter of scene.fighters) regenerate(fighter, scene);
  scene.endRound();
}
