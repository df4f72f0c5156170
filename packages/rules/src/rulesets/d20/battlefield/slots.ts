import type { Slot } from "@affray/protocol";
import type { Fighter, Scene } from "../types.ts";
import { defaultTarget, feetBetween } from "./foes.ts";

type CombatantSlot = Extract<Slot, { type: "combatant" }>;

/** Each with its distance, and greyed beyond `range`. */
export function targetChoices(fighter: Fighter, others: readonly Fighter[], range = Number.POSITIVE_INFINITY) {
  return others.map((other) => {
    const feet = feetBetween(fighter, other);
    const why = feet > range ? `That target is out of range: ${feet} ft away, and the most is ${range} ft.` : undefined;
    return { id: other.id, detail: other === fighter ? undefined : `${feet} ft`, why };
  });
}

export function targetSlot(choices: CombatantSlot["choices"], label = "Target"): CombatantSlot {
  return { type: "combatant", name: "target", label, choices };
}

export function foeSlot(fighter: Fighter, scene: Scene, range?: number): CombatantSlot {
  const choices = targetChoices(fighter, scene.foesOf(fighter), range);
  return { type: "combatant", name: "target", label: "Target", choices, default: defaultTarget(fighter, scene)?.id };
}

export function pointSlot({ state }: Fighter, within: number): Slot {
  return { type: "point", name: "to", label: "To", from: { ...state.at }, within };
}
