import type { Sheet } from "./sheet.ts";
import { type Missile, rowOf } from "./tables.ts";
import type { Fighter, Rules } from "./types.ts";

export function missileOn({ missile }: Sheet, { tables }: Rules): Missile | undefined {
  return missile === undefined ? undefined : rowOf(tables, "missiles", missile);
}

export function ammunitionOf({ sheet, state }: Fighter): number {
  return sheet.ammunition === undefined ? Infinity : Math.max(0, sheet.ammunition - state.shotsSpent);
}

/** Its missile weapon, while that is whole and has ammunition. */
export function missileOf(fighter: Fighter, rules: Rules): Missile | undefined {
  return fighter.state.missileBroken || ammunitionOf(fighter) === 0 ? undefined : missileOn(fighter.sheet, rules);
}

export function missileSkill({ sheet }: Fighter, missile: Missile): { skill: number; weapon: number } {
  return { skill: sheet.missileSkill ?? sheet.skill, weapon: sheet.asListed ? 0 : missile.skill };
}

export function missileLevel({ sheet }: Fighter, missile: Missile): number {
  return sheet.missileDamage ?? missile.damage;
}
