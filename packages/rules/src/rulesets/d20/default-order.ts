import type { Order } from "@affray/protocol";
import { longRange } from "./arms.ts";
import { canAct, feetBetween, isEngaged } from "./field.ts";
import { armsAtHand, meleeArm } from "./hands.ts";
import { attackOrder, shotAction, WAIT } from "./orders.ts";
import { obviousFoe } from "./targets.ts";
import type { Fighter, Scene } from "./types.ts";

/** Shoots if it can, and otherwise closes with the nearest foe. It never spends a spell or throws a melee weapon. */
export function defaultOrder(fighter: Fighter, scene: Scene): Order {
  const foe = canAct(fighter) ? obviousFoe(fighter, scene) : undefined;
  if (!foe) return WAIT;
  const feet = feetBetween(fighter, foe);
  const arms = armsAtHand(fighter, scene);
  const bow = arms.find((arm) => !arm.melee && feet <= longRange(arm));
  if (bow && fighter.sheet.ammunition !== 0 && !isEngaged(fighter, scene)) {
    return { action: shotAction(bow, arms), args: { target: foe.id, weapon: bow.id } };
  }
  return attackOrder(fighter, foe, meleeArm(fighter, scene));
}
