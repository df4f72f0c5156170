import type { Slot } from "@affray/protocol";
import { feetBetween } from "./field.ts";
import { obviousFoe } from "./orders.ts";
import type { Board, Figure } from "./types.ts";

/** Each with its distance, and greyed beyond `range`. */
export function candidatesWithin(figure: Figure, others: readonly Figure[], range = Number.POSITIVE_INFINITY) {
  return others.map((other) => {
    const feet = feetBetween(figure, other);
    const why = feet > range ? `That target is out of range: ${feet} ft away, and the most is ${range} ft.` : undefined;
    return { id: other.id, detail: other === figure ? undefined : `${feet} ft`, why };
  });
}

/** The slot `target`, for a foe. */
export function foeSlot(figure: Figure, scene: Board, range?: number): Extract<Slot, { type: "combatant" }> {
  const choices = candidatesWithin(figure, scene.foesOf(figure), range);
  return { type: "combatant", name: "target", label: "Target", choices, default: obviousFoe(figure, scene)?.id };
}
