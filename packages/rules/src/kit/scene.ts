import { type Fighter, isFighting } from "./fighter.ts";
import type { Kit } from "./ruleset.ts";

/** A ruleset's options and tables, with the referee's choices over the defaults. */
export interface Rules<K extends Kit = Kit> {
  readonly options: Readonly<K["options"]>;
  readonly tables: Readonly<K["tables"]>;
}

/** The part of a fight that the rules may see. Hidden combatants are not on it, so no rule can give one away. */
export class Scene<K extends Kit = Kit> implements Rules<K> {
  readonly options: Readonly<K["options"]>;
  readonly tables: Readonly<K["tables"]>;
  readonly field: K["field"];
  /** In listed order, the fallen included. */
  readonly fighters: readonly Fighter<K>[];
  /** The round being fought or about to be, from 1. */
  round: number;
  readonly #byId = new Map<string, Fighter<K>>();

  constructor(rules: Rules<K>, board: { fighters: readonly Fighter<K>[]; field: K["field"]; round: number }) {
    this.options = rules.options;
    this.tables = rules.tables;
    this.field = board.field;
    this.fighters = board.fighters;
    this.round = board.round;
    for (const fighter of board.fighters) this.#byId.set(fighter.id, fighter);
  }

  find(id: string | null | undefined): Fighter<K> | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  /** Those of other sides who are still fighting. */
  foesOf(fighter: Fighter<K>): Fighter<K>[] {
    return this.fighters.filter((other) => other.side !== fighter.side && isFighting(other));
  }
}

export function sidesFighting(fighters: readonly Fighter[]): string[] {
  const sides: string[] = [];
  for (const fighter of fighters) if (isFighting(fighter) && !sides.includes(fighter.side)) sides.push(fighter.side);
  return sides;
}
