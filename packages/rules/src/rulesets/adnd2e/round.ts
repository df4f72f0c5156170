import { idIn, pointIn } from "../../kit/index.ts";
import { beginRound, canAct, endRound, moveAsOrdered, type Orders, speedOf, wantsToMove } from "../d20/index.ts";
import { resolveCharges } from "./charge.ts";
import { commit, isDue } from "./deeds.ts";
import { gameIn } from "./exchange.ts";
import { game } from "./game.ts";
import { letGo, tidyHolds } from "./holds.ts";
import { rollInitiative } from "./initiative.ts";
import type { Adnd, Round } from "./kit.ts";
import { isProne, overbearAll, rise } from "./overbearing.ts";
import { dropShield, snatchShield } from "./shields.ts";
import { Fray, type Turn } from "./turns.ts";
import { bleed, isBleeding, tidyWounds } from "./wounds.ts";

/** Charges, then everything else by initiative from the lowest count up, and overbearing last. */
export function resolve(scene: Round, orderOf: Orders<Adnd>): void {
  const bleeding = scene.fighters.filter(isBleeding);
  makeReady(scene, orderOf);
  const fray = new Fray(scene, orderOf, gameIn);
  for (const { figure, deed, arm } of fray.turns) {
    if (deed === "melee" && arm.kind === "weapon") figure.state.wielding = arm.id;
  }

  rollInitiative(fray);
  resolveCharges(fray);
  for (let count = countAfter(-Infinity, fray); count < Infinity; count = countAfter(count, fray))
    playCount(count, fray);
  for (const turn of fray.turns) if (movesAfterAttacking(turn)) move(turn, fray);
  overbearAll(fray);
  settleCount(fray);

  for (const figure of bleeding) bleed(game, figure, scene);
  tidyHolds(scene);
  endRound(scene);
  for (const figure of scene.fighters) tidyWounds(figure);
}

/** What takes no time. */
function makeReady(scene: Round, orderOf: Orders<Adnd>): void {
  tidyHolds(scene);
  beginRound(game, scene, orderOf);
  for (const figure of scene.fighters) {
    if (!canAct(figure)) continue;
    const order = orderOf(figure);
    if (order.action === "drop-shield-and-run") dropShield(figure, scene);
    if (order.action === "snatch-shield") snatchShield(figure, idIn(order, "material"), scene);
    if (order.action !== "squeeze" && order.action !== "restrain") letGo(figure, scene);
  }
}

function countAfter(count: number, { turns }: Fray): number {
  let next = Infinity;
  for (const turn of turns) if (turn.count > count && turn.count < next) next = turn.count;
  return next;
}

/** Those whose count it is move, and then all who can attack do so at once. */
function playCount(count: number, fray: Fray): void {
  for (const turn of fray.turns) {
    if (turn.count !== count || turn.struck) continue;
    const attacksFirst = pointIn(turn.order, "to") && (turn.deed === "shot" || (turn.deed && fray.foeOf(turn)));
    if (!attacksFirst || isProne(turn.figure)) move(turn, fray);
  }
  settleCount(fray);
  // A punch that waited for a weapon comes due as soon as that has struck.
  for (let due = dueOn(count, fray); due.length > 0; due = dueOn(count, fray)) {
    for (const act of due.map((turn) => commit(turn, count, fray))) act();
    settleCount(fray);
  }
}

function dueOn(count: number, fray: Fray): Turn[] {
  return fray.turns.filter((turn) => isDue(turn, count, fray));
}

function settleCount({ afterCount }: Fray): void {
  for (const effect of afterCount.splice(0)) effect();
}

function movesAfterAttacking({ order }: Turn): boolean {
  return pointIn(order, "to") !== undefined;
}

/** Rising takes the move. */
function move(turn: Turn, { game, scene }: Fray): void {
  const { figure, order, footwork } = turn;
  if (turn.moved || !canAct(figure)) return;
  turn.moved = true;
  if (!isProne(figure) && !wantsToMove(figure, footwork, scene)) return;
  turn.acted = true;
  const feet = speedOf(game, figure, scene) * (order.action.endsWith("run") ? 2 : 1);
  if (isProne(figure)) rise(figure, scene);
  else if (feet > 0) moveAsOrdered(game, figure, footwork, scene, { feet });
}
