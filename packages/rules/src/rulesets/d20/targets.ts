import type { Slot } from "@affray/protocol";
import { isHelpless } from "../../kit/index.ts";
import { CONTACT, feetBetween, isFoe, nearestFoe } from "./field.ts";
import type { Fighter, Scene } from "./types.ts";

/** Each with its distance, and greyed beyond `range`. */
export function candidatesWithin(fighter: Fighter, others: readonly Fighter[], range = Number.POSITIVE_INFINITY) {
  return others.map((other) => {
    const feet = feetBetween(fighter, other);
    const why = feet > range ? `That target is out of range: ${feet} ft away, and the most is ${range} ft.` : undefined;
    return { id: other.id, detail: other === fighter ? undefined : `${feet} ft`, why };
  });
}

/** The slot `target`, for a foe. */
export function foeSlot(fighter: Fighter, scene: Scene, range?: number): Extract<Slot, { type: "combatant" }> {
  const choices = candidatesWithin(fighter, scene.foesOf(fighter), range);
  return { type: "combatant", name: "target", label: "Target", choices, default: obviousFoe(fighter, scene)?.id };
}

/** The foe whom it is already fighting, or else the nearest. */
export function obviousFoe(fighter: Fighter, scene: Scene): Fighter | undefined {
  const last = scene.find(fighter.state.target);
  const goesOn = last && isFoe(fighter, last) && !isHelpless(last) && feetBetween(fighter, last) <= CONTACT;
  return goesOn ? last : nearestFoe(fighter, scene);
}
