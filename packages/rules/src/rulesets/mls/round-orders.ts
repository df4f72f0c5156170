import type { Action, Order } from "@affray/protocol";
import { isHelpless } from "../../kit/index.ts";
import { LIE_HELPLESS, WAIT } from "./actions.ts";
import { isEngaged, usualTarget } from "./engagement.ts";
import { meleeActions, usualMeleeOrder } from "./melee-orders.ts";
import { actionsAtRange, defenceSlots, usualOrderAtRange } from "./missile-orders.ts";
import type { Fighter, Scene } from "./types.ts";

export function usualRoundOrder(fighter: Fighter, scene: Scene): Order {
  if (isHelpless(fighter) || fighter.state.tending) return WAIT;
  const target = usualTarget(fighter, scene);
  return target ? usualMeleeOrder(fighter, target, scene) : usualOrderAtRange(fighter, scene);
}

export function roundActions(fighter: Fighter, scene: Scene): Action[] {
  if (isHelpless(fighter)) return [LIE_HELPLESS];
  if (fighter.state.tending) {
    return [{ id: "wait", label: "Go on tending", slots: defenceSlots(fighter, "wait", scene) }];
  }
  return isEngaged(fighter, scene) ? meleeActions(fighter, scene) : actionsAtRange(fighter, scene);
}
