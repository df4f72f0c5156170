import { applyPatch } from "@affray/protocol";
import { type GivenOptions, rulesOf } from "../encounter/options.ts";
import { rulesetOf } from "../encounter/rulesets.ts";
import type { Fighter } from "../kit/fighter.ts";
import { Scene } from "../kit/scene.ts";
import type { Fight } from "./fight.ts";
import { isInSight } from "./roster.ts";

/** All that the rules and the referee's rulings change. A board in a `Fight` is never changed; work is done on a copy. */
export interface Board {
  fighters: Fighter[];
  field: object;
  round: number;
  options: GivenOptions;
}

export function copyOf(board: Board): Board {
  const fighters = board.fighters.map((fighter) => ({
    ...fighter,
    conditions: deepCopy(fighter.conditions),
    state: deepCopy(fighter.state),
  }));
  return { ...board, fighters, field: deepCopy(board.field) };
}

/** Several times quicker than `structuredClone`, for it need only know JSON. */
function deepCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = deepCopy(copy[key]);
  return copy;
}

/** The board without whatever part of a resolution has been played so far. */
export function settledBoard({ board, work }: Fight): Board {
  return work ? applyPatch(board, work.rewind) : board;
}

/** A rider and its mount go together: claimed, hidden and revealed as one. */
export function withRiding(board: Board, ids: readonly string[]): string[] {
  const all = new Set(ids);
  for (const { id, mount } of board.fighters) {
    if (mount === null || !(all.has(id) || all.has(mount))) continue;
    all.add(id).add(mount);
  }
  return board.fighters.map(({ id }) => id).filter((id) => all.has(id));
}

/** Those whom the public can see, and `also` any others. */
export function sceneOf(fight: Fight, also: readonly string[] = []): Scene {
  const { board } = fight;
  const extra = new Set(also.length > 0 ? withRiding(board, also) : []);
  const fighters = board.fighters.filter(({ id }) => isInSight(fight, id) || extra.has(id));
  return new Scene(rulesOf(rulesetOf(fight), board.options), { ...board, fighters });
}
