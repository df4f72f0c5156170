import type { Order, Slot } from "@affray/protocol";
import { wordsOf } from "./sheet.ts";
import type { Fighter } from "./types.ts";
import type { HandWeapon } from "./weapons.ts";

export function bareOrder(action: string): Order {
  return { action, args: {} };
}

export function targetSlot(foes: readonly Fighter[], usual: Fighter | undefined): Slot {
  return {
    name: "target",
    label: "Target",
    type: "combatant",
    choices: foes.map(({ id }) => ({ id })),
    default: usual?.id,
  };
}

export function weaponSlot(weapons: readonly HandWeapon[]): Slot {
  const choices = weapons.map(({ id, index }) => ({ id: String(index), label: wordsOf(id) }));
  return { name: "weapon", label: "Weapon", type: "choice", choices };
}
