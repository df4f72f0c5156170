import type { Resolution } from "../../kit/index.ts";
import {
  attackInMelee,
  beginRound,
  cast,
  endRound,
  isMelee,
  isShot,
  isSpell,
  mayMove,
  meleeTarget,
  moveAsOrdered,
  type OrderOf,
  shoot,
} from "../d20/index.ts";
import { phase } from "./family/index.ts";
import { game } from "./game.ts";
import type { Holmes } from "./schemas.ts";

/** Missiles and spells, then melee, then movement. */
export function resolve(scene: Resolution<Holmes>, orderOf: OrderOf<Holmes>): void {
  beginRound(game, scene, orderOf);
  phase(
    scene,
    (fighter) => isShot(orderOf(fighter)) || isSpell(orderOf(fighter)),
    (fighter) => (isShot(orderOf(fighter)) ? shoot : cast)(game, fighter, orderOf(fighter), scene),
  );
  phase(
    scene,
    (fighter) => isMelee(orderOf(fighter)) && meleeTarget(fighter, orderOf(fighter), scene) !== undefined,
    (fighter) => attackInMelee(game, fighter, orderOf(fighter), scene),
  );
  phase(
    scene,
    (fighter) => mayMove(fighter, orderOf, scene),
    (fighter) => moveAsOrdered(game, fighter, orderOf(fighter), scene),
  );
  endRound(scene);
}
