import type { Order, Point } from "@affray/protocol";
import { idIn, plain, pointIn, say } from "../../kit/index.ts";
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
import { flee, turnAway } from "./leaving-melee.ts";
import { putAt, riderOf, speedOf } from "./mounts.ts";
import { isMelee } from "./orders.ts";
import type { D20, Fighter, Game, OrderOf, Resolution, Scene } from "./types.ts";

/** Whether its order would take it anywhere, if it means to stop `gap` feet from its foe. */
export function wantsToMove(fighter: Fighter, order: Order, scene: Scene, gap = CONTACT): boolean {
  const wants = order.action === "flee" || destinationIn(order, fighter) || quarryIn(order, fighter, scene, gap);
  return Boolean(wants) && !riderOf(fighter, scene);
}

/** Whether it has a part in a movement phase: it wants to move, or its foe does and it would follow. */
export function mayMove<K extends D20>(
  fighter: Fighter<K>,
  orderOf: OrderOf<K>,
  scene: Scene<K>,
  gap = CONTACT,
): boolean {
  const order = orderOf(fighter);
  if (wantsToMove(fighter, order, scene, gap)) return true;
  const foe = closes(order) ? scene.find(idIn(order, "target")) : undefined;
  return foe !== undefined && canAct(foe) && wantsToMove(foe, orderOf(foe), scene) && !riderOf(fighter, scene);
}

/** The movement in an order: to a point, up to someone, or out of the fight. */
export function moveAsOrdered(
  game: Game,
  fighter: Fighter,
  order: Order,
  scene: Resolution,
  { gap = CONTACT, feet = speedOf(game, fighter, scene) } = {},
): void {
  if (order.action === "flee") {
    flee(game, fighter, scene);
    return;
  }
  const to = destinationIn(order, fighter);
  const quarry = to ? undefined : quarryIn(order, fighter, scene, gap);
  if (to) walk(game, fighter, towards(fighter.state.at, to, feet), scene);
  if (!quarry) return;
  if (isMelee(order)) Object.assign(fighter.state, { target: quarry.id, aim: "melee" });
  walk(game, fighter, stepTowards(fighter, quarry, gap, feet, scene), scene, quarry);
}

/** Where `feet` of movement bring it, on its way to a free spot `gap` feet from another. */
export function stepTowards(fighter: Fighter, other: Fighter, gap: number, feet: number, scene: Scene): Point {
  const from = fighter.state.at;
  const centre = other.state.at;
  const left = span(from, centre) - feet;
  // Short of the goal it fans out along the line that it can reach, so that a crowd does not run in single file.
  const [around, radius, bearing] =
    left > gap ? [from, feet, bearingOf(from, centre)] : [centre, gap, bearingOf(centre, from)];
  const allowed = (spot: Point) => (left > gap ? span(spot, centre) <= left + 2 : span(from, spot) <= feet + 0.1);
  const crowd = crowdAround(centre, Math.max(left + 2, gap) + ELBOW_ROOM, fighter, scene);
  return spotAround(around, radius, bearing, crowd, allowed, left > gap ? ELBOW_ROOM / Math.max(feet, 5) : undefined);
}

/** Moves it, once the foes whom it leaves behind have had their free attacks. */
function walk(game: Game, fighter: Fighter, to: Point, scene: Resolution, quarry?: Fighter): void {
  const feet = Math.round(span(fighter.state.at, to));
  if (feet === 0) return;
  const left = foesWithin(fighter, CONTACT, scene).filter((foe) => Math.round(span(to, foe.state.at)) > MELEE_RANGE);
  if (left.length > 0 && !turnAway(game, fighter, left, scene)) return;
  putAt(fighter, to, scene);
  if (!quarry) scene.tell("Movement", say`${fighter} moves ${plain(feet)} ft.`);
  else if (feetBetween(fighter, quarry) <= CONTACT) scene.tell("Movement", say`${fighter} closes with ${quarry}.`);
  else scene.tell("Movement", say`${fighter} moves ${plain(feet)} ft towards ${quarry}.`);
}

function destinationIn(order: Order, fighter: Fighter): Point | undefined {
  const to = pointIn(order, "to");
  return to && span(fighter.state.at, to) >= 0.5 ? to : undefined;
}

function closes(order: Order): boolean {
  return isMelee(order) && order.action !== "hold";
}

function quarryIn(order: Order, fighter: Fighter, scene: Scene, gap: number): Fighter | undefined {
  const named = idIn(order, "target");
  if (order.action === "approach") {
    const other = scene.find(named);
    return other && other.status !== "fled" && feetBetween(fighter, other) > CONTACT ? other : undefined;
  }
  if (!closes(order)) return undefined;
  const foe = foeInReach(fighter, named, Number.POSITIVE_INFINITY, scene);
  const feet = foe ? feetBetween(fighter, foe) : 0;
  // One who can strike its foe from where it stands does not step away from another to do so.
  return feet > MELEE_RANGE || (feet > gap && !isEngaged(fighter, scene, CONTACT)) ? foe : undefined;
}
