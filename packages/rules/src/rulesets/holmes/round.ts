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
  type Orders,
  shoot,
} from "../d20/index.ts";
import { phase } from "./dexterity.ts";
import { game } from "./game.ts";
import type { Holmes } from "./kit.ts";

/** Missiles and spells, then melee, then movement. */
export function resolve(scene: Resolution<Holmes>, orderOf: Orders<Holmes>): void {
  beginRound(game, scene, orderOf);
  phase(
    scene,
    (figure) => isShot(orderOf(figure)) || isSpell(orderOf(figure)),
    (figure) => (isShot(orderOf(figure)) ? shoot : cast)(game, figure, orderOf(figure), scene),
  );
  phase(
    scene,
    (figure) => isMelee(orderOf(figure)) && meleeTarget(figure, orderOf(figure), scene) !== undefined,
    (figure) => attackInMelee(game, figure, orderOf(figure), scene),
  );
  phase(
    scene,
    (figure) => mayMove(figure, orderOf, scene),
    (figure) => moveAsOrdered(game, figure, orderOf(figure), scene),
  );
  endRound(scene);
}
