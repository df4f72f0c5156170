import type { Point } from "@affray/protocol";
import { idIn, isFighting, say } from "../../kit/index.ts";
import {
  add,
  CONTACT,
  canAct,
  diceOf,
  FISTS,
  feetBetween,
  MELEE_RANGE,
  nearestFoe,
  putAt,
  span,
  stepTowards,
  strike,
  strikeEach,
  towards,
} from "../d20/index.ts";
import { chargeRange } from "./charge-actions.ts";
import type { Fray } from "./fray.ts";
import { overbear } from "./overbearing.ts";
import { forfeit, hasAttack, type Plan, spendAttacks } from "./plans.ts";
import { isProne, knockDown } from "./prone.ts";
import type { Fighter } from "./types.ts";
import { doubled, weaponOf } from "./weapons.ts";

export const CHARGE = "Charge";

export interface Charger {
  plan: Plan;
  rider: Fighter;
  mount: Fighter;
  target: Fighter;
}

/** One rider whose mount has passed: set weapons, trampling, its own attack, and an overbear on the broken. */
export function chargeHome(
  charger: Charger,
  defenders: readonly Fighter[],
  broken: readonly Fighter[],
  fray: Fray,
): void {
  const { game, scene } = fray;
  const { plan, rider, mount } = charger;
  const reach = chargeRange(rider, scene);
  const target = isFighting(charger.target)
    ? charger.target
    : nearestFoe(rider, scene, reach, (foe) => defenders.includes(foe));
  if (!target || !canAct(rider) || !canAct(mount)) return;

  const from = rider.state.at;
  putAt(rider, stepTowards(rider, target, CONTACT, reach, scene), scene);
  for (const each of [plan, fray.planOf(mount)]) Object.assign(each, { moved: true, acted: true, charged: true });
  scene.tell(CHARGE, say`${rider} charges home on ${target}.`);
  meetSetWeapons({ ...charger, target }, defenders, fray);
  if (!canAct(rider)) return;
  if (!canAct(mount)) {
    scene.tell(CHARGE, say`${rider} goes down with ${mount}.`);
    knockDown(rider, scene);
    forfeit(plan);
    return;
  }

  trample(mount, from, target.state.at, fray);
  if (plan.attacks > 0) {
    spendAttacks(plan, 1);
    const arm = weaponOf(plan.arm, scene)?.kind === "lance" ? doubled(plan.arm, target, scene) : plan.arm;
    const modifiers = add([], "charge", scene.tables.charge.hit);
    strikeEach(game, [{ by: rider, target, arm, missile: false, modifiers }], MELEE_RANGE, scene);
  }
  if (broken.includes(target) && isFighting(target) && !isProne(target)) overbear([mount], target, fray);
}

export function isSet(plan: Plan): boolean {
  return plan.order.action === "set" && hasAttack(plan) && !isProne(plan.fighter);
}

/** One set weapon meets each horse: the target's own, or else a neighbour's. */
function meetSetWeapons({ rider, mount, target }: Charger, defenders: readonly Fighter[], fray: Fray): void {
  const { game, scene } = fray;
  const isReady = (fighter: Fighter) => isSet(fray.planOf(fighter)) && !fray.planOf(fighter).struck;
  const beside = defenders.find((other) => other !== target && feetBetween(target, other) <= CONTACT && isReady(other));
  const by = isReady(target) ? target : beside;
  if (!by) return;
  const plan = fray.planOf(by);
  const aimed = idIn(plan.order, "at") === "rider" ? rider : mount;
  spendAttacks(plan, 1);
  scene.tell(CHARGE, say`${by}'s set weapon strikes first.`);
  strike(game, { by, target: aimed, arm: doubled(plan.arm, aimed, scene), missile: false }, scene);
}

/** One attack on each foe who lies in the mount's path. */
function trample(mount: Fighter, from: Point, to: Point, { game, scene }: Fray): void {
  const dice = diceOf(scene.tables.mounted.trample);
  const arm = { ...FISTS, id: "trample", label: "trampling", kind: "natural" as const, dice, attack: {} };
  for (const target of scene.foesOf(mount)) {
    const { at } = target.state;
    if (!isProne(target) || span(at, towards(from, to, span(from, at))) >= CONTACT - 1) continue;
    scene.tell("Trampling", say`${mount} rides over ${target}.`);
    strike(game, { by: mount, target, arm, missile: false }, scene);
  }
}
