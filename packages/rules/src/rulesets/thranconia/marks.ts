import type { Action } from "@affray/protocol";
import type { Combatant, Marks } from "./kit.ts";

const LABELS: Record<keyof Marks, { on: string; off: string }> = {
  climbing: { on: "Climbing a ladder or rampart", off: "No longer climbing" },
  undetected: { on: "Undetected", off: "Detected" },
};

const MARKS = Object.keys(LABELS) as (keyof Marks)[];

/** `climbing` or `not-climbing`, and the same for `undetected`. */
export function markRulings({ sheet }: Combatant): Action[] {
  return MARKS.map((id) =>
    sheet[id] ? { id: `not-${id}`, label: LABELS[id].off, slots: [] } : { id, label: LABELS[id].on, slots: [] },
  );
}

export function applyMark(figure: Combatant, ruling: string): void {
  for (const name of MARKS) {
    if (ruling === name) figure.sheet = { ...figure.sheet, [name]: true };
    if (ruling === `not-${name}`) unmark(figure, name);
  }
}

export function unmark(figure: Combatant, name: keyof Marks): void {
  if (!figure.sheet[name]) return;
  const { [name]: _, ...sheet } = figure.sheet;
  figure.sheet = sheet;
}
