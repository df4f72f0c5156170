import type { Order } from "@affray/protocol";
import { idIn, say, secret } from "../../kit/index.ts";
import { itemOf, longRange } from "./arms.ts";
import { blowsOf, strikeEach } from "./attacks.ts";
import { feetBetween, foeInReach, isEngaged } from "./field.ts";
import { copiesLeft, wielded } from "./hands.ts";
import type { Arm, Blow, Fighter, Game, Resolution, Scene } from "./types.ts";

/** A round's shooting, with what it took up at the round's start. */
export function shoot(game: Game, fighter: Fighter, order: Order, scene: Resolution): void {
  const first = takeAim(fighter, order, scene);
  if (!first) return;
  loose(game, fighter, blowsOf(game, first, scene), scene);
  if (first.arm.reload > 0) fighter.state.loadedIn = scene.round + first.arm.reload + 1;
}

/** The shot in an order, if it can be made now. */
export function takeAim(fighter: Fighter, order: Order, scene: Resolution): Blow | undefined {
  const arm = wielded(fighter, scene);
  const target = foeInReach(fighter, idIn(order, "target"), longRange(arm), scene);
  const asOrdered = arm.id === (idIn(order, "weapon") ?? arm.id);
  if (!arm.range || !asOrdered || !target || shotsLeft(fighter, arm) === 0) return undefined;
  if (isEngaged(fighter, scene)) scene.tell("Missiles", say`${fighter} is caught in melee and cannot shoot.`);
  else if (isReloading(fighter, arm, scene)) scene.tell("Missiles", say`${fighter} reloads.`);
  else return { by: fighter, target, arm, missile: true };
  return undefined;
}

/** A hand weapon can still be thrown while the crossbow is empty. */
export function isReloading({ state }: Fighter, arm: Arm, { round }: Scene): boolean {
  return !arm.melee && round < state.loadedIn;
}

/** Makes as many of these shots as it has the means for. A hand weapon lies where it fell, as if dropped. */
export function loose(game: Game, fighter: Fighter, blows: readonly Blow[], scene: Resolution): void {
  const arm = wielded(fighter, scene);
  const left = shotsLeft(fighter, arm);
  const shots = strikeEach(game, blows.slice(0, left), longRange(arm), scene);
  if (left === undefined) return;
  if (!arm.melee) {
    fighter.sheet = { ...fighter.sheet, ammunition: left - shots };
    return;
  }
  fighter.state.dropped.push(...Array<string>(shots).fill(itemOf(arm)));
  const weapon = secret(fighter, `the ${arm.label}`, "a weapon");
  if (shots === left) scene.tell("Missiles", say`${fighter} has thrown ${weapon}, and is without it.`);
}

/** Nothing, where they are not counted. */
function shotsLeft(fighter: Fighter, arm: Arm): number | undefined {
  return arm.melee ? copiesLeft(fighter, arm) : fighter.sheet.ammunition;
}

export function rangeBand({ by, target, arm }: Blow): "short" | "medium" | "long" {
  const [short = Infinity, medium = Infinity] = arm.range ?? [];
  const feet = feetBetween(by, target);
  if (feet <= short) return "short";
  return feet <= medium ? "medium" : "long";
}
