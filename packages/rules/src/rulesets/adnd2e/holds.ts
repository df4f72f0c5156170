import { isFighting, say } from "../../kit/index.ts";
import { canAct, feetBetween, MELEE_RANGE } from "../d20/index.ts";
import type { Board, Figure, Round } from "./kit.ts";

export const WRESTLING = "Wrestling";

/** Who has it in a hold. A hold lapses by itself when either falls, leaves, is moved off or changes sides. */
export function holderOf(figure: Figure, scene: Board): Figure | undefined {
  const holder = scene.find(figure.state.held?.by);
  if (holder?.state.holding !== figure.id || holder.side === figure.side) return undefined;
  return canAct(holder) && isFighting(figure) && feetBetween(holder, figure) <= MELEE_RANGE ? holder : undefined;
}

export function captiveOf(figure: Figure, scene: Board): Figure | undefined {
  const captive = scene.find(figure.state.holding);
  return captive && holderOf(captive, scene) === figure ? captive : undefined;
}

export function isInHold(figure: Figure, scene: Board): boolean {
  return holderOf(figure, scene) !== undefined || captiveOf(figure, scene) !== undefined;
}

export function letGo(figure: Figure, scene: Round): void {
  const captive = captiveOf(figure, scene);
  figure.state.holding = null;
  if (!captive) return;
  captive.state.held = null;
  scene.tell(WRESTLING, say`${figure} lets go of ${captive}.`);
}

/** Forgets the holds that have lapsed, so that none comes back with a healed wrestler. */
export function tidyHolds(scene: Round): void {
  for (const figure of scene.fighters) {
    if (figure.state.held && !holderOf(figure, scene)) figure.state.held = null;
    if (figure.state.holding && !captiveOf(figure, scene)) figure.state.holding = null;
  }
}
