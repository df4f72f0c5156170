import type { Action } from "@affray/protocol";
import { idIn, isFighting, say } from "../../kit/index.ts";
import { candidatesWithin, feetBetween, MELEE_RANGE, mountOf, putAt, riderOf } from "../d20/index.ts";
import type { Fray } from "./fray.ts";
import type { Plan } from "./plans.ts";
import { isProne } from "./prone.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import type { Blow, Fighter, Scene } from "./types.ts";
import { isMediumOrLarger, weaponOf } from "./weapons.ts";

const RULE = "Mounted combat";

/** Whether a rider strikes down on one on foot, with a weapon that has the reach. */
export function strikesFromAbove({ by, target, arm, missile }: Blow, scene: Scene): boolean {
  return !missile && towersOver(by, target, scene) && isMediumOrLarger(arm, scene);
}

/** Whether one on foot strikes up at a rider, without a long weapon. */
export function strikesFromBelow({ by, target, arm, missile }: Blow, scene: Scene): boolean {
  return !missile && towersOver(target, by, scene) && !weaponOf(arm, scene)?.long;
}

export function isOnFoot(fighter: Fighter, scene: Scene): boolean {
  return !mountOf(fighter, scene) && !riderOf(fighter, scene);
}

/** A horse that is not trained for war. */
export function isTimid({ sheet }: Fighter): boolean {
  return sheet.training !== undefined && sheet.training !== "warhorse";
}

export function onlyCarries(fighter: Fighter, scene: Scene): boolean {
  return isTimid(fighter) && riderOf(fighter, scene) !== undefined;
}

export function saddleActions(fighter: Fighter, scene: Scene): Action[] {
  if (mountOf(fighter, scene)) return [{ id: "dismount", label: "Dismount", slots: [], once: true }];
  const horses = scene.fighters.filter((other) => canCarry(other, fighter, scene));
  if (horses.length === 0) return [];
  const choices = candidatesWithin(fighter, horses, MELEE_RANGE);
  const slots: Action["slots"] = [{ type: "combatant", name: "target", label: "Horse", choices }];
  return [{ id: "mount", label: "Mount", slots, once: true }];
}

export function dismount({ fighter }: Plan, { scene }: Fray): void {
  if (!mountOf(fighter, scene)) return;
  fighter.mount = null;
  scene.tell(RULE, say`${fighter} dismounts.`);
}

export function mount({ fighter, order }: Plan, { scene }: Fray): void {
  const horse = scene.find(idIn(order, "target"));
  if (!horse || !isFighting(fighter) || !canCarry(horse, fighter, scene)) return;
  if (feetBetween(fighter, horse) > MELEE_RANGE) return;
  for (const fallen of scene.fighters) if (fallen.mount === horse.id) fallen.mount = null;
  fighter.mount = horse.id;
  putAt(fighter, horse.state.at, scene);
  scene.tell(RULE, say`${fighter} mounts ${horse}.`);
}

function canCarry(horse: Fighter, fighter: Fighter, scene: Scene): boolean {
  const suits = horse.sheet.training !== undefined && fighter.sheet.training === undefined;
  return suits && horse.side === fighter.side && isFighting(horse) && !isProne(horse) && isOnFoot(horse, scene);
}

/** By size, a rider needs a large mount and a foe who is no more than medium. */
function towersOver(rider: Fighter, other: Fighter, scene: Scene): boolean {
  const steed = mountOf(rider, scene);
  const { height = "by-size" } = rider.sheet;
  if (!steed || height === "never" || !isOnFoot(other, scene)) return false;
  if (height === "always") return true;
  return stepsAbove(steed.sheet.size ?? "large", "large") >= 0 && stepsAbove(sizeOf(other), "medium") <= 0;
}
