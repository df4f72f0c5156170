import type { Order, Point } from "@affray/protocol";
import { idIn, plain, pointIn, type StepOrder, say } from "../../../kit/index.ts";
import { CONTACT, canAct, feetBetween, foeInReach, foesWithin, isEngaged, MELEE_RANGE } from "../battlefield/foes.ts";
import { distance, towards } from "../battlefield/geometry.ts";
import { putAt, riderOf, speedOf } from "../battlefield/mounts.ts";
import { stepTowards } from "../battlefield/placement.ts";
import { flee, provokeFreeAttacks } from "../combat/melee.ts";
import type { D20, Fighter, Game, OrderOf, Resolution, Scene } from "../types.ts";
import { isMelee } from "./kinds.ts";

/** Whether its order would take it anywhere, if it means to stop `gap` feet from its foe. */
export function wantsToMove(fighter: Fighter, order: StepOrder, scene: Scene, gap = CONTACT): boolean {
  const wants = order.action === "flee" || destinationIn(order, fighter) || pursuedIn(order, fighter, scene, gap);
  return Boolean(wants) && !riderOf(fighter, scene);
}

/** Whether it has a part in a movement phase: it wants to move, or its foe does and it would follow. */
export function mayMove<T extends D20>(
  fighter: Fighter<T>,
  orderOf: OrderOf<T>,
  scene: Scene<T>,
  gap = CONTACT,
): boolean {
  const order = orderOf(fighter);
  if (wantsToMove(fighter, order, scene, gap)) return true;
  const foe = closesIn(order) ? scene.find(idIn(order, "target")) : undefined;
  return foe !== undefined && canAct(foe) && wantsToMove(foe, orderOf(foe), scene) && !riderOf(fighter, scene);
}

/** The movement in an order: to a point, up to someone, or out of the fight. */
export function moveAsOrdered(
  game: Game,
  fighter: Fighter,
  order: StepOrder,
  scene: Resolution,
  { gap = CONTACT, feet = speedOf(game, fighter, scene) } = {},
): void {
  if (order.action === "flee") {
    flee(game, fighter, scene);
    return;
  }
  const to = destinationIn(order, fighter);
  const pursued = to ? undefined : pursuedIn(order, fighter, scene, gap);
  if (to) walk(game, fighter, towards(fighter.state.at, to, feet), scene);
  if (!pursued) return;
  if (isMelee(order)) Object.assign(fighter.state, { target: pursued.id, aim: "melee" });
  walk(game, fighter, stepTowards(fighter, pursued, gap, feet, scene), scene, pursued);
}

/** Moves it, once the foes whom it leaves behind have had their free attacks. */
function walk(game: Game, fighter: Fighter, to: Point, scene: Resolution, pursued?: Fighter): void {
  const feet = Math.round(distance(fighter.state.at, to));
  if (feet === 0) return;
  const left = foesWithin(fighter, CONTACT, scene).filter(
    (foe) => Math.round(distance(to, foe.state.at)) > MELEE_RANGE,
  );
  if (left.length > 0 && !provokeFreeAttacks(game, fighter, left, scene)) return;
  putAt(fighter, to, scene);
  if (!pursued) scene.tell("Movement", say`${fighter} moves ${plain(feet)} ft.`);
  else if (feetBetween(fighter, pursued) <= CONTACT) scene.tell("Movement", say`${fighter} closes with ${pursued}.`);
  else scene.tell("Movement", say`${fighter} moves ${plain(feet)} ft towards ${pursued}.`);
}

function destinationIn(order: Order, fighter: Fighter): Point | undefined {
  const to = pointIn(order, "to");
  return to && distance(fighter.state.at, to) >= 0.5 ? to : undefined;
}

/** Whether it goes after its target, if that is out of reach. */
function closesIn(order: Order): boolean {
  return isMelee(order) && order.action !== "hold";
}

/** Whom the order sends it towards, if it is not near enough already. */
function pursuedIn(order: StepOrder, fighter: Fighter, scene: Scene, gap: number): Fighter | undefined {
  const named = idIn(order, "target");
  if (order.action === "approach") {
    const other = scene.find(named);
    return other && other.status !== "fled" && feetBetween(fighter, other) > CONTACT ? other : undefined;
  }
  if (!closesIn(order)) return undefined;
  // Only a person's order takes it out of a melee that has come to it.
  const stays = !order.given && isEngaged(fighter, scene);
  const foe = foeInReach(fighter, named, stays ? MELEE_RANGE : Number.POSITIVE_INFINITY, scene);
  const feet = foe ? feetBetween(fighter, foe) : 0;
  // One who can strike its foe from where it stands does not step away from another to do so.
  return feet > MELEE_RANGE || (feet > gap && !isEngaged(fighter, scene, CONTACT)) ? foe : undefined;
}
