import type { Effect, Status } from "@affray/protocol";
import type { RulesetTypes } from "./ruleset.ts";

/** A combatant as the rules see it. It has no name: what each audience calls it is not the rules' business. */
export interface Fighter<T extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  side: string;
  readonly player: boolean;
  /** Shared between copies of the fight: replace it, never change it. */
  sheet: Readonly<T["sheet"]>;
  /** Hit points lost. */
  wounds: number;
  status: Status;
  conditions: ActiveCondition[];
  /** The id of what it rides. */
  mount: string | null;
  state: T["state"];
  taken: number;
  dealt: number;
}

/** A condition on a fighter. Its name is public and its effect is among the fighter's numbers. */
export interface ActiveCondition {
  name: string;
  /** The last round that it lasts, or null for one that stays until it is taken off. */
  through: number | null;
  effect: Effect;
}

export function hpOf(fighter: Fighter): number {
  return fighter.sheet.hitPoints - fighter.wounds;
}

export function isFighting(fighter: Fighter): boolean {
  return fighter.status === "fighting";
}

export function isHelpless(fighter: Fighter): boolean {
  return fighter.conditions.some(({ effect }) => effect.helpless);
}

export function hasCondition(fighter: Fighter, name: string): boolean {
  return fighter.conditions.some((condition) => condition.name === name);
}

/** A condition replaces one of the same name, so nothing stacks with itself. */
export function addCondition(fighter: Fighter, condition: ActiveCondition): void {
  removeCondition(fighter, condition.name);
  fighter.conditions.push(condition);
}

export function removeCondition(fighter: Fighter, name: string): void {
  fighter.conditions = fighter.conditions.filter((condition) => condition.name !== name);
}

export interface Modifier {
  reason: string;
  value: number;
  /** Whose numbers it gives away, if not the roller's. */
  of?: Fighter;
}

/** What a fighter's conditions add to one kind of number, each with its reason. */
export function effectsOn(fighter: Fighter, kind: Exclude<keyof Effect, "helpless">): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { name, effect } of fighter.conditions) {
    const value = effect[kind];
    if (value) modifiers.push({ reason: name, value, of: fighter });
  }
  return modifiers;
}

export function sumOf(modifiers: readonly { value: number }[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}
