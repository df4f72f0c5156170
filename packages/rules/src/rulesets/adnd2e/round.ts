import { idIn, pointIn } from "../../kit/index.ts";
import { beginRound, canAct, endRound, moveAsOrdered, type OrderOf, speedOf, wantsToMove } from "../d20/index.ts";
import { resolveCharges } from "./charge.ts";
import { commit, isDue } from "./deeds.ts";
import { bleed, isBleeding, tidyWounds } from "./dying.ts";
import { Fray } from "./fray.ts";
import { gameIn } from "./fray-game.ts";
import { game } from "./game.ts";
import { letGo, tidyHolds } from "./holds.ts";
import { rollInitiative } from "./initiative.ts";
import { traitsOf } from "./order-traits.ts";
import { overbearAll } from "./overbearing.ts";
import type { Plan } from "./plans.ts";
import { isProne, rise } from "./prone.ts";
import { dropShield, snatchShield } from "./shields.ts";
import type { Adnd, Resolution } from "./types.ts";

/** Charges, then everything else by initiative from the lowest count up, and overbearing last. */
export function resolve(scene: Resolution, orderOf: OrderOf<Adnd>): void {
  const bleeding = scene.fighters.filter(isBleeding);
  makeReady(scene, orderOf);
  const fray = new Fray(scene, orderOf, gameIn);
  for (const { fighter, traits, arm } of fray.plans) {
    if (traits.deed === "melee" && arm.kind === "weapon") fighter.state.wielding = arm.id;
  }

  rollInitiative(fray);
  resolveCharges(fray);
  for (let count = countAfter(-Infinity, fray); count < Infinity; count = countAfter(count, fray)) {
    playCount(count, fray);
  }
  for (const plan of fray.plans) if (pointIn(plan.order, "to")) move(plan, fray);
  overbearAll(fray);
  settleCount(fray);

  for (const fighter of bleeding) bleed(game, fighter, scene);
  tidyHolds(scene);
  endRound(scene);
  for (const fighter of scene.fighters) tidyWounds(fighter);
}

/** What takes no time. */
function makeReady(scene: Resolution, orderOf: OrderOf<Adnd>): void {
  beginRound(game, scene, orderOf);
  for (const fighter of scene.fighters) {
    if (!canAct(fighter)) continue;
    const order = orderOf(fighter);
    if (order.action === "drop-shield-and-run") dropShield(fighter, scene);
    if (order.action === "snatch-shield") snatchShield(fighter, idIn(order, "material"), scene);
    if (!traitsOf(order).keepsHold) letGo(fighter, scene);
  }
}

function countAfter(count: number, { plans }: Fray): number {
  let next = Infinity;
  for (const plan of plans) if (plan.count > count && plan.count < next) next = plan.count;
  return next;
}

/** Those whose count it is move, and then all who can attack do so at once. */
function playCount(count: number, fray: Fray): void {
  for (const plan of fray.plans) {
    if (plan.count !== count || plan.struck) continue;
    if (!attacksFirst(plan, fray) || isProne(plan.fighter)) move(plan, fray);
  }
  settleCount(fray);
  // A punch that waited for a weapon comes due as soon as that has struck.
  for (let due = dueOn(count, fray); due.length > 0; due = dueOn(count, fray)) {
    for (const act of due.map((plan) => commit(plan, count, fray))) act();
    settleCount(fray);
  }
}

function dueOn(count: number, fray: Fray): Plan[] {
  return fray.plans.filter((plan) => isDue(plan, count, fray));
}

function settleCount({ afterCount }: Fray): void {
  while (afterCount.length > 0) afterCount.shift()?.();
}

/** One who shoots, or has a foe in reach already, keeps an optional move until the round's attacks are over. */
function attacksFirst(plan: Plan, fray: Fray): boolean {
  const { deed } = plan.traits;
  if (!deed || !pointIn(plan.order, "to")) return false;
  return deed === "shot" || fray.foeOf(plan) !== undefined;
}

/** Rising takes the move. */
function move(plan: Plan, { game, scene }: Fray): void {
  const { fighter, order, traits } = plan;
  if (plan.moved || !canAct(fighter)) return;
  plan.moved = true;
  const footwork = traits.movesAs ? { action: traits.movesAs, args: order.args } : order;
  if (!isProne(fighter) && !wantsToMove(fighter, footwork, scene)) return;
  plan.acted = true;
  const feet = speedOf(game, fighter, scene) * (traits.runs ? 2 : 1);
  if (isProne(fighter)) rise(fighter, scene);
  else if (feet > 0) moveAsOrdered(game, fighter, footwork, scene, { feet });
}
