import type { Order } from "@affray/protocol";
import { idIn } from "../../kit/index.ts";
import { armsAtHand, attackOrder, defaultOrder, isMelee, readWeapon } from "../d20/index.ts";
import { isFirstRound } from "./pairs.ts";
import { ratingOf } from "./size-rating.ts";
import type { Fighter, Scene } from "./types.ts";

/** With a weapon in each hand, the default is the longer for a pair's first round and the shorter after it. */
export function orderWithBetterHand(fighter: Fighter, scene: Scene): Order {
  const order = defaultOrder(fighter, scene);
  const { offHand } = fighter.sheet;
  const foe = offHand && isMelee(order) ? scene.find(idIn(order, "target")) : undefined;
  if (!offHand || !foe) return order;

  const arms = armsAtHand(fighter, scene).filter((arm) => arm.melee && !arm.twoHanded);
  const name = readWeapon(offHand, scene.tables.weapons)?.name;
  const [main, other] = [arms[0], arms.findLast((arm) => arm.weapon === name)];
  if (!main || !other) return order;
  const gap = (ratingOf(other, scene) ?? 0) - (ratingOf(main, scene) ?? 0);
  return attackOrder(fighter, foe, (isFirstRound(fighter, foe, scene) ? gap > 0 : gap < 0) ? other : main);
}
