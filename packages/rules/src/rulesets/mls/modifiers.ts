import { effectsOn, type Modifier } from "../../kit/index.ts";
import { passionBonus } from "./passion.ts";
import type { Fighter, Rules } from "./types.ts";

/** Adds a modifier, unless it comes to nothing. */
export function modify(modifiers: Modifier[], reason: string, value: number): void {
  if (value !== 0) modifiers.push({ reason, value });
}

export function skillModifiers(fighter: Fighter, skill: number, rules: Rules): Modifier[] {
  const modifiers = [{ reason: "skill", value: skill }];
  modify(modifiers, "passion", passionBonus(fighter, "skill", rules));
  return modifiers;
}

/** A condition's `attack` counts for whoever rolls, and its `defence` against whoever aims at its bearer. */
export function addConditions(modifiers: Modifier[], fighter: Fighter, target: Fighter | undefined): void {
  if (fighter.conditions.length > 0) modifiers.push(...effectsOn(fighter, "attack"));
  if (!target || target.conditions.length === 0) return;
  for (const effect of effectsOn(target, "defence")) modifiers.push({ ...effect, value: -effect.value });
}
