import { type Fighter, isFighting } from "./fighter.ts";
import type { RulesetTypes } from "./ruleset.ts";

/** A ruleset's options and tables, with the referee's choices over the defaults. */
export interface Rules<T extends RulesetTypes = RulesetTypes> {
  readonly options: Readonly<T["options"]>;
  readonly tables: Readonly<T["tables"]>;
}

/** The part of a fight that the rules may see. Hidden combatants are not on it, so no rule can give one away. */
export class Scene<T extends RulesetTypes = RulesetTypes> implements Rules<T> {
  readonly options: Readonly<T["options"]>;
  readonly tables: Readonly<T["tables"]>;
  readonly state: T["sceneState"];
  /** In listed order, the fallen included. */
  readonly fighters: readonly Fighter<T>[];
  /** The round being fought or about to be, from 1. */
  round: number;
  readonly #byId = new Map<string, Fighter<T>>();

  constructor(rules: Rules<T>, board: { fighters: readonly Fighter<T>[]; field: T["sceneState"]; round: number }) {
    this.options = rules.options;
    this.tables = rules.tables;
    this.state = board.field;
    this.fighters = board.fighters;
    this.round = board.round;
    for (const fighter of board.fighters) this.#byId.set(fighter.id, fighter);
  }

  find(id: string | null | undefined): Fighter<T> | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  /** Those of other sides who are still fighting. */
  foesOf(fighter: Fighter<T>): Fighter<T>[] {
    return this.fighters.filter((other) => other.side !== fighter.side && isFighting(other));
  }
}

export function sidesFighting(fighters: readonly Fighter[]): string[] {
  const sides: string[] = [];
  for (const fighter of fighters) if (isFighting(fighter) && !sides.includes(fighter.side)) sides.push(fighter.side);
  return sides;
}
