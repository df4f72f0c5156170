import type { Order } from "@affray/protocol";
import { idIn, say } from "../../../kit/index.ts";
import { mainWeaponsOf } from "../sheet.ts";
import type { Fighter, Resolution, Scene } from "../types.ts";
import { type HandWeapon, handWeapons, weaponName } from "./weapons.ts";

/** The weapons that a free hand could pick up or draw now. */
export function weaponsToTake(fighter: Fighter, place: "dropped" | "stowed", scene: Scene): HandWeapon[] {
  if (!fighter.state.weapons.some((carried) => carried.place === place)) return [];
  const weapons = handWeapons(fighter, scene);
  const armed = weapons.some(({ carried, offHand }) => !offHand && carried.place === "in hand");
  return weapons.filter(({ carried, offHand }) => carried.place === place && (offHand || !armed));
}

/** Picks a weapon up as soon as it can, and draws a spare only when there is none to wait for. */
export function defaultRearming(fighter: Fighter, scene: Scene): Order | undefined {
  const { weapons } = fighter.state;
  if (weapons.every(({ place }) => place === "in hand")) return undefined;
  const [dropped] = weaponsToTake(fighter, "dropped", scene);
  if (dropped) return { action: "pick-up", args: { weapon: String(dropped.index) } };
  if (weapons.some(({ place }) => place === "knocked away")) return undefined;
  const [spare] = weaponsToTake(fighter, "stowed", scene);
  return spare && { action: "draw", args: { weapon: String(spare.index) } };
}

export function isRearming({ action }: Order): boolean {
  return action === "pick-up" || action === "draw";
}

/** The weapon is in hand at the round's end, whatever was rolled. */
export function rearm(fighter: Fighter, order: Order, scene: Resolution): void {
  const weapon = weaponIn(order, fighter, scene);
  if (!weapon) return;
  takeInHand(fighter, weapon);
  const name = weaponName(fighter, weapon);
  if (order.action === "draw") scene.tell("Drawing", say`${fighter} spends the round drawing the spare ${name}.`);
  else scene.tell("Fumble", say`${fighter} spends the round picking the ${name} up.`);
}

/** At a turn's start, a weapon in hand is changed for a spare at no cost. */
export function changeWeapon(fighter: Fighter, order: Order, scene: Resolution): void {
  const weapon = weaponIn(order, fighter, scene);
  if (weapon?.carried.place !== "stowed") return;
  takeInHand(fighter, weapon);
  scene.tell("Drawing", say`${fighter} changes to the spare ${weaponName(fighter, weapon)}.`);
}

/** Puts in hand the first weapon that it can use, which on foot passes over a lance. */
export function readyWeapon(fighter: Fighter, scene: Resolution): void {
  const first = handWeapons(fighter, scene).find(
    ({ carried: { place }, offHand }) => !offHand && (place === "in hand" || place === "stowed"),
  );
  if (first?.carried.place === "stowed") takeInHand(fighter, first);
}

/** The weapon named by an order's `weapon` slot. */
function weaponIn(order: Order, fighter: Fighter, scene: Scene): HandWeapon | undefined {
  const id = idIn(order, "weapon");
  return id === undefined ? undefined : handWeapons(fighter, scene).find(({ index }) => String(index) === id);
}

/** Puts a weapon in its hand, and stows whatever was there. */
function takeInHand(fighter: Fighter, { carried, offHand }: HandWeapon): void {
  const sameHand = offHand ? [] : fighter.state.weapons.slice(0, mainWeaponsOf(fighter.sheet).length);
  for (const other of sameHand) if (other.place === "in hand") other.place = "stowed";
  carried.place = "in hand";
}
