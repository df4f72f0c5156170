import { say } from "../../../kit/index.ts";
import { actsThisRound } from "../clock.ts";
import type { Sheet } from "../sheet.ts";
import { type Missile, rowOf } from "../tables.ts";
import type { Fighter, Resolution, Rules } from "../types.ts";

export function missileKindOf({ missile }: Sheet, { tables }: Rules): Missile | undefined {
  return missile === undefined ? undefined : rowOf(tables, "missiles", missile);
}

export function ammunitionOf({ sheet, state }: Fighter): number {
  return sheet.ammunition === undefined ? Infinity : Math.max(0, sheet.ammunition - state.shotsSpent);
}

/** Its missile weapon, while that is whole and has ammunition. */
export function usableMissile(fighter: Fighter, rules: Rules): Missile | undefined {
  return fighter.state.missileBroken || ammunitionOf(fighter) === 0 ? undefined : missileKindOf(fighter.sheet, rules);
}

export function missileSkill({ sheet }: Fighter, missile: Missile): { skill: number; weapon: number } {
  return { skill: sheet.missileSkill ?? sheet.skill, weapon: sheet.asListed ? 0 : missile.skill };
}

export function missileLevel({ sheet }: Fighter, missile: Missile): number {
  return sheet.missileDamage ?? missile.damage;
}

/** Rounds of loading for each shot. */
export function loadingRounds(sheet: Sheet, rules: Rules): number {
  return missileKindOf(sheet, rules)?.loading ?? 0;
}

/** A crossbow is carried into battle loaded, unless the sheet says not. */
export function initialLoading(sheet: Sheet, rules: Rules): number {
  return sheet.unloaded ? loadingRounds(sheet, rules) : 0;
}

export function load(fighter: Fighter, scene: Resolution): void {
  fighter.state.toLoad = Math.max(0, fighter.state.toLoad - 1);
  scene.tell("Loading", fighter.state.toLoad > 0 ? say`${fighter} is loading.` : say`${fighter} has loaded.`);
}

/** Rounds of loading must follow one another, though a turn may end between them. */
export function interruptLoading(fighter: Fighter, scene: Resolution): void {
  if (fighter.state.toLoad === 0 || !actsThisRound(fighter, scene)) return;
  const loading = loadingRounds(fighter.sheet, scene);
  if (fighter.state.toLoad < loading) scene.tell("Loading", say`${fighter} breaks off loading, and must begin again.`);
  fighter.state.toLoad = loading;
}
