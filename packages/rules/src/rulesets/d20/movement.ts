import type { Order, Point } from "@affray/protocol";
import { type Fighter, idIn, plain, pointIn, type Scene, say } from "../../kit/index.ts";
import { meleeArm } from "./arms.ts";
import { strike } from "./blow.ts";
import {
  bearingOf,
  CONTACT,
  canAct,
  crowdAround,
  ELBOW_ROOM,
  feetBetween,
  foeInReach,
  foesWithin,
  isEngaged,
  MELEE_RANGE,
  span,
  spotAround,
  towards,
} from "./field.ts";
import { mountOf, putAt, riderOf, speedOf } from "./mounts.ts";
import { isMelee } from "./orders.ts";
import type { Board, D20, Figure, Game, Orders, Round } from "./types.ts";

const BACK_TURNED = [{ reason: "leaving melee", value: 2 }];

/** Whether its order would take it anywhere, if it means to stop `gap` feet from its foe. */
export function wantsToMove(figure: Figure, order: Order, scene: Board, gap = CONTACT): boolean {
  const wants = order.action === "flee" || destinationIn(order, figure) || quarryIn(order, figure, scene, gap);
  return Boolean(wants) && !riderOf(figure, scene);
}

/** Whether it has a part in a movement phase: it wants to move, or its foe does and it would follow. */
export function mayMove<K extends D20>(
  figure: Fighter<K>,
  orderOf: Orders<K>,
  scene: Scene<K>,
  gap = CONTACT,
): boolean {
  const order = orderOf(figure);
  if (wantsToMove(figure, order, scene, gap)) return true;
  const foe = closes(order) ? scene.find(idIn(order, "target")) : undefined;
  return foe !== undefined && canAct(foe) && wantsToMove(foe, orderOf(foe), scene) && !riderOf(figure, scene);
}

/** The movement in an order: to a point, up to someone, or out of the fight. */
export function moveAsOrdered(
  game: Game,
  figure: Figure,
  order: Order,
  scene: Round,
  { gap = CONTACT, feet = speedOf(game, figure, scene) } = {},
): void {
  if (order.action === "flee") {
    flee(game, figure, scene);
    return;
  }
  const to = destinationIn(order, figure);
  const quarry = to ? undefined : quarryIn(order, figure, scene, gap);
  if (to) walk(game, figure, towards(figure.state.at, to, feet), scene);
  if (!quarry) return;
  if (isMelee(order)) Object.assign(figure.state, { target: quarry.id, aim: "melee" });
  walk(game, figure, stepTowards(figure, quarry, gap, feet, scene), scene, quarry);
}

/** Where `feet` of movement bring it, on its way to a free spot `gap` feet from another. */
export function stepTowards(figure: Figure, other: Figure, gap: number, feet: number, scene: Board): Point {
  const from = figure.state.at;
  const centre = other.state.at;
  const left = span(from, centre) - feet;
  // Short of the goal it fans out along the line that it can reach, so that a crowd does not run in single file.
  const [around, radius, bearing] =
    left > gap ? [from, feet, bearingOf(from, centre)] : [centre, gap, bearingOf(centre, from)];
  const allowed = (spot: Point) => (left > gap ? span(spot, centre) <= left + 2 : span(from, spot) <= feet + 0.1);
  const crowd = crowdAround(centre, Math.max(left + 2, gap) + ELBOW_ROOM, figure, scene);
  return spotAround(around, radius, bearing, crowd, allowed, left > gap ? ELBOW_ROOM / Math.max(feet, 5) : undefined);
}

/** Moves it, once the foes whom it leaves behind have had their free attacks. */
function walk(game: Game, figure: Figure, to: Point, scene: Round, quarry?: Figure): void {
  const feet = Math.round(span(figure.state.at, to));
  if (feet === 0) return;
  const left = foesWithin(figure, CONTACT, scene).filter((foe) => Math.round(span(to, foe.state.at)) > MELEE_RANGE);
  if (left.length > 0 && !turnBack(game, figure, left, scene)) return;
  putAt(figure, to, scene);
  if (!quarry) scene.tell("Movement", say`${figure} moves ${plain(feet)} ft.`);
  else if (feetBetween(figure, quarry) <= CONTACT) scene.tell("Movement", say`${figure} closes with ${quarry}.`);
  else scene.tell("Movement", say`${figure} moves ${plain(feet)} ft towards ${quarry}.`);
}

function flee(game: Game, figure: Figure, scene: Round): void {
  if (!turnBack(game, figure, foesWithin(figure, CONTACT, scene), scene)) return;
  const mount = mountOf(figure, scene);
  scene.become(figure, "fled", "Fleeing");
  if (mount) scene.become(mount, "fled", "Fleeing");
}

/** Gives each of these foes a free attack. Tells whether it is still able to leave. */
function turnBack(game: Game, figure: Figure, foes: readonly Figure[], scene: Round): boolean {
  for (const foe of foes) {
    if (!canAct(foe) || !canAct(figure) || game.hasFreeAttack?.(foe, scene) === false) continue;
    scene.tell("Leaving melee", say`${foe} has a free attack as ${figure} turns away.`);
    const arm = meleeArm(foe, scene);
    strike(game, { by: foe, target: figure, arm, missile: false, modifiers: BACK_TURNED, fromBehind: true }, scene);
  }
  return canAct(figure);
}

function destinationIn(order: Order, figure: Figure): Point | undefined {
  const to = pointIn(order, "to");
  return to && span(figure.state.at, to) >= 0.5 ? to : undefined;
}

function closes(order: Order): boolean {
  return isMelee(order) && order.action !== "hold";
}

function quarryIn(order: Order, figure: Figure, scene: Board, gap: number): Figure | undefined {
  const named = idIn(order, "target");
  if (order.action === "approach") {
    const other = scene.find(named);
    return other && other.status !== "fled" && feetBetween(figure, other) > CONTACT ? other : undefined;
  }
  if (!closes(order)) return undefined;
  const foe = foeInReach(figure, named, Number.POSITIVE_INFINITY, scene);
  const feet = foe ? feetBetween(figure, foe) : 0;
  // One who can strike its foe from where it stands does not step away from another to do so.
  return feet > MELEE_RANGE || (feet > gap && !isEngaged(figure, scene, CONTACT)) ? foe : undefined;
}
