import type { Order } from "@affray/protocol";
import { idIn, isFighting } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import { breathsLeft } from "./breath.ts";
import { canBeSet, whyNoCharge, whyNotChargeAt } from "./charge-orders.ts";
import { game } from "./game.ts";
import { captiveOf, holderOf } from "./holds.ts";
import type { Board, Figure } from "./kit.ts";
import { canBeRiddenDown, moraleOf } from "./morale.ts";
import { isOnFoot, isTimid } from "./mounted.ts";
import { isProne } from "./overbearing.ts";
import { usualPunch } from "./unarmed.ts";
import { naturalWeapons } from "./wrestling.ts";

/** The base's order, unless a hold, a charge, the sheet's tactics or empty hands call for another. */
export function defaultOrder(figure: Figure, scene: Board): Order {
  if (!d20.canAct(figure)) return d20.WAIT;
  if (holderOf(figure, scene)) return bare(naturalWeapons(figure, scene) ? "maul" : "break-free");
  if (isTimid(figure)) return timidOrder(figure, scene);
  if (captiveOf(figure, scene)) return bare("squeeze");

  const order = d20.defaultOrder(figure, scene);
  const foe = scene.find(idIn(order, "target"));
  if (!foe) return order;
  const target = foe.id;
  if (breathsLeft(figure) > 0 && d20.feetBetween(figure, foe) <= (figure.sheet.breath?.range ?? 0)) {
    return { action: "breathe", args: { target } };
  }
  if (d20.isShot(order)) return order;

  const arm = d20.meleeArm(figure, scene);
  if (arm.kind === "weapon" && order.action === "attack" && shouldCharge(figure, foe, scene)) {
    return { action: "charge", args: order.args };
  }
  if (canBeSet(arm, scene) && shouldSet(figure, foe, scene)) {
    return { action: "set", args: { weapon: arm.id, at: "mount" } };
  }
  const grapple = grappleFor(figure, foe, scene);
  if (grapple) return { action: grapple, args: { target } };
  return arm.kind === "fists" ? { action: "punch", args: { target, with: usualPunch(figure) } } : order;
}

/** A horse that is not trained for war stays with its people, and bolts when they are gone. */
function timidOrder(horse: Figure, scene: Board): Order {
  const kept = scene.fighters.some((other) => other.side === horse.side && isFighting(other) && !isTimid(other));
  if (kept || scene.foesOf(horse).length === 0 || d20.riderOf(horse, scene)) return d20.WAIT;
  if (isProne(horse)) return bare("rise");
  return d20.speedOf(game, horse, scene) > 0 ? bare("flee") : d20.WAIT;
}

function shouldCharge(rider: Figure, foe: Figure, scene: Board): boolean {
  const mount = d20.mountOf(rider, scene);
  // A mount that could never pass its roll would keep the fight from ending.
  if (!mount || moraleOf(mount, scene) + Math.min(0, scene.tables.morale.facingSet) < 1) return false;
  return !whyNoCharge(rider, scene) && !whyNotChargeAt(rider, foe, scene) && canBeRiddenDown(foe, scene);
}

/** It waits for a rider who is free to come at it, but goes after one who shoots. */
function shouldSet(figure: Figure, foe: Figure, scene: Board): boolean {
  const rider = d20.mountOf(foe, scene) ? foe : undefined;
  if (!rider || !d20.canAct(rider) || isProne(figure) || !isOnFoot(figure, scene)) return false;
  if (d20.feetBetween(figure, rider) < scene.tables.charge.runUp || d20.isEngaged(rider, scene)) return false;
  return d20.speedOf(game, rider, scene) > 0 && d20.wielded(rider, scene).melee;
}

function grappleFor(figure: Figure, foe: Figure, scene: Board): string | undefined {
  const { tactics } = figure.sheet;
  if (!tactics || !isOnFoot(figure, scene)) return undefined;
  if (tactics.includes("overbear") && !isProne(foe) && !isProne(figure)) return "overbear";
  return tactics.includes("wrestle") && !holderOf(foe, scene) ? "wrestle" : undefined;
}

function bare(action: string): Order {
  return { action, args: {} };
}
