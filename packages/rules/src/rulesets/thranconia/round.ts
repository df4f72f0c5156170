import type { Order } from "@affray/protocol";
import { say } from "../../kit/index.ts";
import {
  beginRound,
  cast,
  endRound,
  isShot,
  isSpell,
  mayMove,
  moveAsOrdered,
  type OrderOf,
  shoot,
  speedOf,
} from "../d20/index.ts";
import { phase } from "../holmes/family/index.ts";
import { game } from "./game.ts";
import { type Lunges, lungeAndAttack, targetOf } from "./lunge.ts";
import { meleePhase } from "./melee.ts";
import { endDistantPairs } from "./pairs.ts";
import type { Fighter, Resolution, Scene, Thranconia } from "./schemas.ts";
import { meleeReach } from "./size-rating.ts";

/** Surprise, magic, missiles, melee, movement. */
export function resolve(scene: Resolution, orderOf: OrderOf<Thranconia>): void {
  const lunges: Lunges = new Map();
  for (const fighter of scene.fighters) endDistantPairs(fighter, scene);
  beginRound(game, scene, orderOf);
  surprisePhase(scene, orderOf, lunges);
  phase(
    scene,
    (fighter) => isSpell(orderOf(fighter)),
    (fighter) => cast(game, fighter, orderOf(fighter), scene),
  );
  phase(
    scene,
    (fighter) => isShot(orderOf(fighter)),
    (fighter) => shoot(game, fighter, orderOf(fighter), scene),
  );
  meleePhase(scene, orderOf, lunges);
  movementPhase(scene, orderOf, lunges);
  endRound(scene);
}

function surprisePhase(scene: Resolution, orderOf: OrderOf<Thranconia>, lunges: Lunges): void {
  phase(
    scene,
    (fighter) => fighter.sheet.undetected === true && canAttack(fighter, orderOf(fighter), scene),
    (fighter) => {
      scene.tell("Surprise", say`${fighter} attacks by surprise.`);
      if (isShot(orderOf(fighter))) shoot(game, fighter, orderOf(fighter), scene);
      else lungeAndAttack(fighter, orderOf(fighter), scene, lunges);
    },
  );
}

function canAttack(fighter: Fighter, order: Order, scene: Scene): boolean {
  return isShot(order) || targetOf(fighter, order, scene) !== undefined;
}

function movementPhase(scene: Resolution, orderOf: OrderOf<Thranconia>, lunges: Lunges): void {
  phase(
    scene,
    (fighter) => mayMove(fighter, orderOf, scene, meleeReach(fighter, scene)),
    (fighter) => {
      const feet = Math.max(0, speedOf(game, fighter, scene) - (lunges.get(fighter) ?? 0));
      moveAsOrdered(game, fighter, orderOf(fighter), scene, { gap: meleeReach(fighter, scene), feet });
      endDistantPairs(fighter, scene);
    },
  );
}
