import type { Action } from "@affray/protocol";
import { idIn, isFighting, say } from "../../kit/index.ts";
import { candidatesWithin, feetBetween, MELEE_RANGE, mountOf, putAt, riderOf } from "../d20/index.ts";
import type { Blow, Board, Figure } from "./kit.ts";
import { isProne } from "./overbearing.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import type { Fray, Turn } from "./turns.ts";
import { isMediumOrLarger, weaponOf } from "./weapons.ts";

const RULE = "Mounted combat";

/** Whether a rider strikes down on one on foot, with a weapon that has the reach. */
export function strikesFromAbove({ by, target, arm, missile }: Blow, scene: Board): boolean {
  return !missile && towersOver(by, target, scene) && isMediumOrLarger(arm, scene);
}

/** Whether one on foot strikes up at a rider, without a long weapon. */
export function strikesFromBelow({ by, target, arm, missile }: Blow, scene: Board): boolean {
  return !missile && towersOver(target, by, scene) && !weaponOf(arm, scene)?.long;
}

export function isOnFoot(figure: Figure, scene: Board): boolean {
  return !mountOf(figure, scene) && !riderOf(figure, scene);
}

/** A horse that is not trained for war. */
export function isTimid({ sheet }: Figure): boolean {
  return sheet.training !== undefined && sheet.training !== "warhorse";
}

export function onlyCarries(figure: Figure, scene: Board): boolean {
  return isTimid(figure) && riderOf(figure, scene) !== undefined;
}

export function saddleActions(figure: Figure, scene: Board): Action[] {
  if (mountOf(figure, scene)) return [{ id: "dismount", label: "Dismount", slots: [], once: true }];
  const horses = scene.fighters.filter((other) => canCarry(other, figure, scene));
  if (horses.length === 0) return [];
  const choices = candidatesWithin(figure, horses, MELEE_RANGE);
  const slots: Action["slots"] = [{ type: "combatant", name: "target", label: "Horse", choices }];
  return [{ id: "mount", label: "Mount", slots, once: true }];
}

export function dismount({ figure }: Turn, { scene }: Fray): void {
  if (!mountOf(figure, scene)) return;
  figure.mount = null;
  scene.tell(RULE, say`${figure} dismounts.`);
}

export function mount({ figure, order }: Turn, { scene }: Fray): void {
  const horse = scene.find(idIn(order, "target"));
  if (!horse || !isFighting(figure) || !canCarry(horse, figure, scene)) return;
  if (feetBetween(figure, horse) > MELEE_RANGE) return;
  for (const fallen of scene.fighters) if (fallen.mount === horse.id) fallen.mount = null;
  figure.mount = horse.id;
  putAt(figure, horse.state.at, scene);
  scene.tell(RULE, say`${figure} mounts ${horse}.`);
}

function canCarry(horse: Figure, figure: Figure, scene: Board): boolean {
  const suits = horse.sheet.training !== undefined && figure.sheet.training === undefined;
  return suits && horse.side === figure.side && isFighting(horse) && !isProne(horse) && isOnFoot(horse, scene);
}

/** By size, a rider needs a large mount and a foe who is no more than medium. */
function towersOver(rider: Figure, other: Figure, scene: Board): boolean {
  const steed = mountOf(rider, scene);
  const { height = "by-size" } = rider.sheet;
  if (!steed || height === "never" || !isOnFoot(other, scene)) return false;
  if (height === "always") return true;
  return stepsAbove(steed.sheet.size ?? "large", "large") >= 0 && stepsAbove(sizeOf(other), "medium") <= 0;
}
