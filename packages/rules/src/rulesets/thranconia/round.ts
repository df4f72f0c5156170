import { say } from "../../kit/index.ts";
import {
  beginRound,
  cast,
  endRound,
  isShot,
  isSpell,
  mayMove,
  meleeArm,
  moveAsOrdered,
  type Orders,
  shoot,
  speedOf,
} from "../d20/index.ts";
import { phase } from "../holmes/dexterity.ts";
import { game } from "./game.ts";
import { type Lunges, lungeAndAttack, targetOf } from "./lunge.ts";
import { meleePhase } from "./melee.ts";
import { partFromDistant } from "./pairs.ts";
import { reachOf } from "./size-rating.ts";
import type { Fighter, Resolution, Thranconia } from "./types.ts";

/** Surprise, magic, missiles, melee, movement. */
export function resolve(scene: Resolution, orderOf: Orders<Thranconia>): void {
  const lunges: Lunges = new Map();
  for (const fighter of scene.fighters) partFromDistant(fighter, scene);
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

function surprisePhase(scene: Resolution, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const canAttack = (fighter: Fighter) =>
    isShot(orderOf(fighter)) || targetOf(fighter, orderOf(fighter), scene) !== undefined;
  phase(
    scene,
    (fighter) => fighter.sheet.undetected === true && canAttack(fighter),
    (fighter) => {
      scene.tell("Surprise", say`${fighter} attacks by surprise.`);
      if (isShot(orderOf(fighter))) shoot(game, fighter, orderOf(fighter), scene);
      else lungeAndAttack(fighter, orderOf(fighter), scene, lunges);
    },
  );
}

function movementPhase(scene: Resolution, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const gapOf = (fighter: Fighter) => reachOf(meleeArm(fighter, scene), scene);
  phase(
    scene,
    (fighter) => mayMove(fighter, orderOf, scene, gapOf(fighter)),
    (fighter) => {
      const feet = Math.max(0, speedOf(game, fighter, scene) - (lunges.get(fighter) ?? 0));
      moveAsOrdered(game, fighter, orderOf(fighter), scene, { gap: gapOf(fighter), feet });
      partFromDistant(fighter, scene);
    },
  );
}
