import type { Order } from "@affray/protocol";
import { idIn } from "../../../kit/index.ts";
import { SPELL_ACTIONS } from "../spells/casting.ts";
import type { Fighter, Weapon } from "../types.ts";
import { displacesShield } from "../weapons/in-hand.ts";

export const WAIT: Order = { action: "wait", args: {} };

type OrderKind = "melee" | "shot" | "spell";

const KINDS = new Map<string, OrderKind>([
  ["attack", "melee"],
  ["attack-two-handed", "melee"],
  ["hold", "melee"],
  ["shoot", "shot"],
]);
for (const action of SPELL_ACTIONS.keys()) KINDS.set(action, "spell");

export function isMelee({ action }: Pick<Order, "action">): boolean {
  return KINDS.get(action) === "melee";
}

/** The table cannot list the shots with a second missile, since each is named after the weapon in its order. */
export function isShot(order: Order): boolean {
  const kind = KINDS.get(order.action);
  return kind ? kind === "shot" : order.action === secondShotAction(idIn(order, "weapon") ?? "");
}

export function isSpell({ action }: Order): boolean {
  return KINDS.get(action) === "spell";
}

export function attackOrder(fighter: Fighter, foe: Fighter, weapon: Weapon): Order {
  const action = displacesShield(fighter, weapon) ? "attack-two-handed" : "attack";
  return { action, args: { target: foe.id, weapon: weapon.id } };
}

/** Its main missile is plain `shoot`; any other is named, as in `shoot-dagger`. */
export function shotAction(weapon: Weapon, weapons: readonly Weapon[]): string {
  const main = weapons.find(({ range, melee }) => range && !melee) ?? weapons.find(({ range }) => range);
  return weapon === main ? "shoot" : secondShotAction(weapon.id);
}

function secondShotAction(weaponId: string): string {
  return `shoot-${weaponId}`;
}
