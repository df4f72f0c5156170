import type { Blow } from "./damage.ts";
import type { Sheet } from "./sheet.ts";
import { rowOf } from "./tables.ts";
import type { Rules } from "./types.ts";

export function armourOf(sheet: Sheet, impact: boolean, { tables }: Rules): number {
  if (impact && sheet.impactArmour !== undefined) return sheet.impactArmour;
  const against = impact ? "impact" : "value";
  const { armour = 0, helmet } = sheet;
  const body = typeof armour === "number" ? armour : (rowOf(tables, "armour", armour)?.[against] ?? 0);
  return body + (helmet ? (rowOf(tables, "helmets", helmet)?.[against] ?? 0) : 0);
}

export function armourAgainst({ on, unstoppable, impact, piercing }: Blow, rules: Rules): number {
  return unstoppable ? 0 : Math.max(0, armourOf(on.sheet, impact, rules) - piercing);
}
