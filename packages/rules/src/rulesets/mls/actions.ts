import type { Action, Order, Slot } from "@affray/protocol";
import { weaponsToTake } from "./rearming.ts";
import { wordsOf } from "./sheet.ts";
import type { Fighter, Scene } from "./types.ts";
import type { HandWeapon } from "./weapons.ts";

export function bareOrder(action: string): Order {
  return { action, args: {} };
}

export const WAIT = bareOrder("wait");
export const LIE_HELPLESS: Action = { id: "wait", label: "Lie helpless", slots: [] };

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

export function rearmingActions(fighter: Fighter, scene: Scene): Action[] {
  const offer = (id: string, label: string, place: "dropped" | "stowed"): Action[] => {
    const weapons = weaponsToTake(fighter, place, scene);
    const detail = "Takes the round, in which you only defend.";
    return weapons.length > 0 ? [{ id, label, detail, slots: [weaponSlot(weapons)], once: true }] : [];
  };
  return [...offer("pick-up", "Pick the weapon up", "dropped"), ...offer("draw", "Draw a spare weapon", "stowed")];
}
