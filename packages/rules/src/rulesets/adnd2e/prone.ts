import { addCondition, hasCondition, removeCondition, say } from "../../kit/index.ts";
import { mountOf, riderOf } from "../d20/index.ts";
import type { Fighter, Resolution } from "./types.ts";

export const PRONE = "prone";

export function isProne(fighter: Fighter): boolean {
  return hasCondition(fighter, PRONE);
}

/** A rider leaves the saddle, whether it or its mount goes down. */
export function knockDown(fighter: Fighter, scene: Resolution): void {
  const rider = riderOf(fighter, scene);
  addCondition(fighter, { name: PRONE, through: null, effect: { defence: 0 - scene.tables.overbearing.prone } });
  if (mountOf(fighter, scene)) {
    fighter.mount = null;
    scene.tell("Mounted combat", say`${fighter} is thrown from the saddle.`);
  }
  if (rider) knockDown(rider, scene);
}

export function rise(fighter: Fighter, scene: Resolution): void {
  removeCondition(fighter, PRONE);
  scene.tell("Movement", say`${fighter} gets up.`);
}
