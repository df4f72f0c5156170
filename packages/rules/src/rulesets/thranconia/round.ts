import { type Resolution, say } from "../../kit/index.ts";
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
import type { Combatant, Thranconia } from "./kit.ts";
import { type Lunges, lungeAndAttack, meleePhase, targetOf } from "./melee.ts";
import { partFromDistant } from "./pairs.ts";
import { reachOf } from "./size-rating.ts";

/** Surprise, magic, missiles, melee, movement. */
export function resolve(scene: Resolution<Thranconia>, orderOf: Orders<Thranconia>): void {
  const lunges: Lunges = new Map();
  for (const figure of scene.fighters) partFromDistant(figure, scene);
  beginRound(game, scene, orderOf);
  surprisePhase(scene, orderOf, lunges);
  phase(
    scene,
    (figure) => isSpell(orderOf(figure)),
    (figure) => cast(game, figure, orderOf(figure), scene),
  );
  phase(
    scene,
    (figure) => isShot(orderOf(figure)),
    (figure) => shoot(game, figure, orderOf(figure), scene),
  );
  meleePhase(scene, orderOf, lunges);
  movementPhase(scene, orderOf, lunges);
  endRound(scene);
}

function surprisePhase(scene: Resolution<Thranconia>, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const canAttack = (figure: Combatant) =>
    isShot(orderOf(figure)) || targetOf(figure, orderOf(figure), scene) !== undefined;
  phase(
    scene,
    (figure) => figure.sheet.undetected === true && canAttack(figure),
    (figure) => {
      scene.tell("Surprise", say`${figure} attacks by surprise.`);
      if (isShot(orderOf(figure))) shoot(game, figure, orderOf(figure), scene);
      else lungeAndAttack(figure, orderOf(figure), scene, lunges);
    },
  );
}

function movementPhase(scene: Resolution<Thranconia>, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const gapOf = (figure: Combatant) => reachOf(meleeArm(figure, scene), scene);
  phase(
    scene,
    (figure) => mayMove(figure, orderOf, scene, gapOf(figure)),
    (figure) => {
      const feet = Math.max(0, speedOf(game, figure, scene) - (lunges.get(figure) ?? 0));
      moveAsOrdered(game, figure, orderOf(figure), scene, { gap: gapOf(figure), feet });
      partFromDistant(figure, scene);
    },
  );
}
