import type { Action, Order } from "@affray/protocol";
import { plain, say } from "../../kit/index.ts";
import { RULING } from "../d20/index.ts";
import type { Fighter, Resolution } from "./schemas.ts";

/** They are on the sheet, so that an encounter can start with them. */
type Flag = "climbing" | "undetected";

/** Each sets one flag, or clears it. */
const RULINGS: { id: string; label: string; flag: Flag; value: boolean }[] = [
  { id: "climbing", label: "Climbing a ladder or rampart", flag: "climbing", value: true },
  { id: "not-climbing", label: "No longer climbing", flag: "climbing", value: false },
  { id: "undetected", label: "Undetected", flag: "undetected", value: true },
  { id: "not-undetected", label: "Detected", flag: "undetected", value: false },
];

export function flagRulings({ sheet }: Fighter): Action[] {
  const changes = RULINGS.filter(({ flag, value }) => Boolean(sheet[flag]) !== value);
  return changes.map(({ id, label }) => ({ id, label, slots: [] }));
}

export function applyFlagRuling(fighter: Fighter, { action }: Order, scene: Resolution): void {
  const ruling = RULINGS.find(({ id }) => id === action);
  if (!ruling) return;
  const { flag, value } = ruling;
  if (value) fighter.sheet = { ...fighter.sheet, [flag]: true };
  else clearFlag(fighter, flag);
  const now = value ? flag : `no longer ${flag}`;
  scene.tell(RULING, say`${fighter} is ${plain(now)}.`, flag === "undetected" ? fighter : undefined);
}

export function clearFlag(fighter: Fighter, flag: Flag): void {
  if (!fighter.sheet[flag]) return;
  const { [flag]: _, ...sheet } = fighter.sheet;
  fighter.sheet = sheet;
}
