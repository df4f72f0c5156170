import type { Order } from "@affray/protocol";
import { idIn, isFighting, isHelpless, say } from "../../kit/index.ts";
import { actsThisRound, attacksATurn } from "./attacks.ts";
import { isApproach, isExtraRound, isTurnStart, ROUNDS_A_TURN } from "./clock.ts";
import { isContested, isEngaged } from "./engagement.ts";
import { bringWeaponsInReach } from "./fumbles.ts";
import { finishTending } from "./healing.ts";
import { endLapsedHolds, letGo } from "./holds.ts";
import { interruptLoading } from "./loading.ts";
import { isShooter, takeAim } from "./marks.ts";
import { mountOf } from "./mounts.ts";
import { workPoison } from "./poison.ts";
import { formLines } from "./positions.ts";
import { changeWeapon, usualRearming } from "./rearming.ts";
import { regenerate } from "./regeneration.ts";
import { playRound } from "./round.ts";
import { endReeling } from "./shock.ts";
import type { Fighter, OrderOf, Resolution, Scene } from "./types.ts";

export function resolve(scene: Resolution, orderOf: OrderOf): void {
  const starting = isTurnStart(scene);
  if (starting) {
    startTurn(scene, orderOf);
  } else {
    playRound(scene, orderOf);
    if (!isExtraRound(scene)) scene.endRound();
    scene.state.left--;
  }
  takeAim(scene.fighters, scene);
  skipIdleRounds(scene, starting);
  if (scene.state.left === 0) endTurn(scene);
}

function startTurn(scene: Resolution, orderOf: OrderOf): void {
  for (const fighter of scene.fighters) {
    fighter.state.tending = null;
    if (isFighting(fighter)) declare(fighter, orderOf(fighter), scene);
  }
  endLapsedHolds(scene);
  formLines(scene, orderOf);

  scene.state.left = ROUNDS_A_TURN;
  for (const fighter of scene.fighters) {
    const { state } = fighter;
    state.sawMark = false;
    if (!isFighting(fighter)) {
      state.engaged = [];
      continue;
    }
    scene.state.left = Math.max(scene.state.left, attacksATurn(fighter));
    if (state.tending && isEngaged(fighter, scene)) {
      state.tending = null;
      scene.tell("First Aid", say`${fighter} is attacked, and has no time to tend anyone.`);
    }
  }
}

function declare(fighter: Fighter, order: Order, scene: Resolution): void {
  const { action } = order;
  if (action !== "engage" && action !== "wait") letGo(fighter, scene);
  if (action === "flee" || action === "stand-down") leave(fighter, action, scene);

  const patient = idIn(order, "patient");
  if (patient) fighter.state.tending = { patient, potion: action === "potion" };
  changeWeapon(fighter, order, scene);
}

/** A mount goes with its rider. */
function leave(fighter: Fighter, action: "flee" | "stand-down", scene: Resolution): void {
  for (const one of [fighter, mountOf(fighter, scene)]) {
    if (!one) continue;
    if (action === "flee") scene.setStatus(one, "fled", "Fleeing", say`${one} flees.`);
    else scene.setStatus(one, "yielded", "Standing Down", say`${one} stands down.`);
  }
}

/** Nobody new may attack within a turn, so a round in which nobody has anything to do is lost. */
function skipIdleRounds(scene: Resolution, starting: boolean): void {
  const { state: field } = scene;
  if (!isIdleRound(scene)) return;

  const contested = isContested(scene);
  do {
    for (const fighter of scene.fighters) if (isFighting(fighter)) interruptLoading(fighter, scene);
    if (!isExtraRound(scene)) {
      endReeling(scene);
      // The rounds left over when a fight is won are no part of its length.
      if (contested || starting) scene.endRound();
    }
    field.left--;
  } while (isIdleRound(scene));
  if (contested && field.left === 0 && !isApproach(scene)) {
    scene.tell("New Attackers", say`Nobody has a foe within reach, so the rest of the turn is lost.`);
  }
}

function isIdleRound(scene: Scene): boolean {
  return scene.state.left > 0 && !scene.fighters.some((fighter) => isBusy(fighter, scene));
}

function isBusy(fighter: Fighter, scene: Scene): boolean {
  if (!isFighting(fighter) || isHelpless(fighter)) return false;
  const acts = actsThisRound(fighter, scene);
  if (isEngaged(fighter, scene)) return acts || !isExtraRound(scene);
  if (!acts || fighter.state.tending) return false;
  const { mark, toLoad } = fighter.state;
  if (isShooter(fighter, scene) && (mark !== null || toLoad > 0)) return true;
  return usualRearming(fighter, scene) !== undefined;
}

function endTurn(scene: Resolution): void {
  if (!isApproach(scene)) {
    finishTending(scene);
    workPoison(scene);
    regenerate(scene);
  }
  bringWeaponsInReach(scene);
  scene.state.turn++;
}
