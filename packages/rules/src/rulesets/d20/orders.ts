import type { Order } from "@affray/protocol";
import { displacesShield } from "./hands.ts";
import type { Arm, Fighter } from "./types.ts";

export const WAIT: Order = { action: "wait", args: {} };

export function isMelee({ action }: Order): boolean {
  return action === "attack" || action === "attack-two-handed" || action === "hold";
}

export function isShot({ action }: Order): boolean {
  return action.startsWith("shoot");
}

export function isSpell({ action }: Order): boolean {
  return action.startsWith("cast-") || action.startsWith("read-");
}

export function attackOrder(fighter: Fighter, foe: Fighter, arm: Arm): Order {
  const action = displacesShield(fighter, arm) ? "attack-two-handed" : "attack";
  return { action, args: { target: foe.id, weapon: arm.id } };
}

/** Its chief missile is plain `shoot`; any other is named, as in `shoot-dagger`. */
export function shotAction(arm: Arm, arms: readonly Arm[]): string {
  const chief = arms.find(({ range, melee }) => range && !melee) ?? arms.find(({ range }) => range);
  return arm === chief ? "shoot" : `shoot-${arm.id}`;
}
