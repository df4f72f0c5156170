import type { Fighter, Rules } from "./types.ts";

export function isInflamed({ sheet, state }: Fighter): boolean {
  return sheet.passion === true && !state.calm;
}

export function passionBonus(fighter: Fighter, figure: "skill" | "damage" | "body", { tables }: Rules): number {
  return isInflamed(fighter) ? tables.passion[figure] : 0;
}
