import type { Order } from "@affray/protocol";
import { idIn, type Scene } from "../../kit/index.ts";
import { armsAtHand, attackOrder, defaultOrder, isMelee, readWeapon } from "../d20/index.ts";
import type { Combatant, Thranconia } from "./kit.ts";
import { isFirstRound } from "./pairs.ts";
import { ratingOf } from "./size-rating.ts";

/** With a weapon in each hand, the default is the longer for a pair's first round and the shorter after it. */
export function orderWithBetterHand(figure: Combatant, scene: Scene<Thranconia>): Order {
  const order = defaultOrder(figure, scene);
  const { offHand } = figure.sheet;
  const foe = offHand && isMelee(order) ? scene.find(idIn(order, "target")) : undefined;
  if (!offHand || !foe) return order;

  const arms = armsAtHand(figure, scene).filter((arm) => arm.melee && !arm.twoHanded);
  const name = readWeapon(offHand, scene.tables.weapons)?.name;
  const [main, other] = [arms[0], arms.findLast((arm) => arm.weapon === name)];
  if (!main || !other) return order;
  const gap = (ratingOf(other, scene) ?? 0) - (ratingOf(main, scene) ?? 0);
  return attackOrder(figure, foe, (isFirstRound(figure, foe, scene) ? gap > 0 : gap < 0) ? other : main);
}
