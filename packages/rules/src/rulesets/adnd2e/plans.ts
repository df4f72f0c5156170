import type { Order } from "@affray/protocol";
import { idIn } from "../../kit/index.ts";
import { type Arm, canAct, meleeArm, wielded } from "../d20/index.ts";
import { holderOf } from "./holds.ts";
import { type Traits, traitsOf } from "./order-traits.ts";
import type { Fighter, Scene } from "./types.ts";
import { type Manner, unarmed, usualPunch } from "./unarmed.ts";
import { attacksNow } from "./weapons.ts";

/** What one fighter means to do this round, and how much of it is left. */
export interface Plan {
  readonly fighter: Fighter;
  readonly order: Order;
  readonly traits: Traits;
  readonly arm: Arm;
  /** It is using unarmed combat this round. */
  readonly unarmed: boolean;
  attacks: number;
  /** Attacks that the order holds back for parries. */
  reserved: number;
  offHand: "ready" | "declared" | "spent";
  offHandPenalty: boolean;
  /** The initiative count of its next attack, or Infinity for one who rolled none. */
  count: number;
  /** It has made an attack. */
  struck: boolean;
  /** It has attacked, parried or moved, and so is too late to interpose. */
  acted: boolean;
  /** Its move is spent. */
  moved: boolean;
  /** The log has said that it waits for an armed defender. */
  waited: boolean;
  charged: boolean;
  /** The id of the foe against whom its shield is interposed. */
  interposing: string | undefined;
}

export function planFor(fighter: Fighter, order: Order, scene: Scene): Plan {
  const traits = traitsOf(order);
  const { deed, allOut, onlyParries, keepsHold = false } = traits;
  const arm = deed === "shot" ? wielded(fighter, scene) : armFor(fighter, order, scene);
  const attacks = canAct(fighter) && !allOut ? attacksFor(fighter, deed, arm, scene) : 0;
  const parry = idIn(order, "parry");
  const keepsOne = parry === "hold-back" || parry === "both";
  const withOffHand = parry === "off-hand" || parry === "both";
  const reserved = onlyParries ? attacks : Math.min(attacks, keepsOne ? 1 : 0);
  return {
    fighter,
    order,
    traits,
    arm,
    unarmed: keepsHold || ((deed === "melee" || deed === "overbear") && arm.kind === "fists"),
    attacks: attacks - reserved,
    reserved,
    offHand: allOut ? "spent" : withOffHand || onlyParries ? "declared" : "ready",
    offHandPenalty: withOffHand,
    count: Number.POSITIVE_INFINITY,
    struck: false,
    acted: false,
    moved: keepsHold || holderOf(fighter, scene) !== undefined,
    waited: false,
    charged: false,
    interposing: order.action === "interpose" ? idIn(order, "target") : undefined,
  };
}

export function hasAttack({ attacks, fighter }: Plan): boolean {
  return attacks > 0 && canAct(fighter);
}

/** The attacks that could go on parries. A rate of fire gives no more of them than one would have in melee. */
export function attacksToSpare({ fighter, traits, attacks }: Plan, scene: Scene): number {
  if (traits.deed !== "shot") return attacks;
  return Math.min(attacks, attacksNow(fighter, meleeArm(fighter, scene), false, scene));
}

/** Ends all that a fighter might still have done this round. */
export function forfeit(plan: Plan): void {
  Object.assign(plan, { attacks: 0, reserved: 0, offHand: "spent", acted: true, moved: true, interposing: undefined });
}

export function spendAttacks(plan: Plan, attacks: number): void {
  plan.attacks -= attacks;
  plan.struck = true;
  plan.acted = true;
}

function armFor(fighter: Fighter, order: Order, scene: Scene): Arm {
  if (order.action === "wrestle" || order.action === "overbear") return unarmed(order.action);
  if (order.action === "punch") return unarmed((idIn(order, "with") as Manner | undefined) ?? usualPunch(fighter));
  return meleeArm(fighter, scene);
}

function attacksFor(fighter: Fighter, deed: Traits["deed"], arm: Arm, scene: Scene): number {
  if (deed === "other") return 1;
  const attacks = attacksNow(fighter, arm, deed === "shot", scene);
  return deed === "overbear" ? Math.min(attacks, 1) : attacks;
}
