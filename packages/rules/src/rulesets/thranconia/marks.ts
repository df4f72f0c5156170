import type { Action } from "@affray/protocol";
import { plain, say } from "../../kit/index.ts";
import { RULING } from "../d20/index.ts";
import type { Fighter, Resolution } from "./types.ts";

/** They are on the sheet, so that an encounter can start with them. */
type Mark = "climbing" | "undetected";

const LABELS: Record<Mark, { on: string; off: string }> = {
  climbing: { on: "Climbing a ladder or rampart", off: "No longer climbing" },
  undetected: { on: "Undetected", off: "Detected" },
};

const MARKS = Object.keys(LABELS) as Mark[];

/** `climbing` or `not-climbing`, and the same for `undetected`. */
export function markRulings({ sheet }: Fighter): Action[] {
  return MARKS.map((id) =>
    sheet[id] ? { id: `not-${id}`, label: LABELS[id].off, slots: [] } : { id, label: LABELS[id].on, slots: [] },
  );
}

export function applyMark(fighter: Fighter, ruling: string, scene: Resolution): void {
  const name = MARKS.find((name) => ruling === name || ruling === `not-${name}`);
  if (!name) return;
  if (ruling === name) fighter.sheet = { ...fighter.sheet, [name]: true };
  else unmark(fighter, name);
  const now = ruling === name ? name : `no longer ${name}`;
  scene.tell(RULING, say`${fighter} is ${plain(now)}.`, name === "undetected" ? fighter : undefined);
}

export function unmark(fighter: Fighter, name: Mark): void {
  if (!fighter.sheet[name]) return;
  const { [name]: _, ...sheet } = fighter.sheet;
  fighter.sheet = sheet;
}
