import type { Action } from "@affray/protocol";
import { plain, type Resolution, say } from "../../kit/index.ts";
import { RULING } from "../d20/index.ts";
import type { Combatant, Marks, Thranconia } from "./kit.ts";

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

export function applyMark(figure: Combatant, ruling: string, scene: Resolution<Thranconia>): void {
  const name = MARKS.find((name) => ruling === name || ruling === `not-${name}`);
  if (!name) return;
  if (ruling === name) figure.sheet = { ...figure.sheet, [name]: true };
  else unmark(figure, name);
  const now = ruling === name ? name : `no longer ${name}`;
  scene.tell(RULING, say`${figure} is ${plain(now)}.`, name === "undetected" ? figure : undefined);
}

export function unmark(figure: Combatant, name: keyof Marks): void {
  if (!figure.sheet[name]) return;
  const { [name]: _, ...sheet } = figure.sheet;
  figure.sheet = sheet;
}
