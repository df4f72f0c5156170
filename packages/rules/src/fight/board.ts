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

export function copyOf({ fighters, field, round, options }: Board): Board {
  return { fighters: fighters.map(copyOfFighter), field: deepCopy(field), round, options };
}

function copyOfFighter(fighter: Fighter): Fighter {
  const { id, side, player, sheet, wounds, status, mount, taken, dealt } = fighter;
  const [conditions, state] = [deepCopy(fighter.conditions), deepCopy(fighter.state)];
  return { id, side, player, sheet, wounds, status, conditions, mount, state, taken, dealt };
}

/** Several times quicker than `structuredClone`, for it need only know JSON. */
function deepCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  const copy = { ...value };
  for (const key in value) if (typeof value[key] === "object") copy[key] = deepCopy(value[key]);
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
  const extra = also.length > 0 ? new Set(withRiding(fight.board, also)) : undefined;
  return sceneOn(fight, fight.board, ({ id }) => isInSight(fight, id) || extra?.has(id));
}

/** One of the fight's boards as a piece of work sees it. */
export function sceneWithout(fight: Fight, board: Board, absent: readonly string[]): Scene {
  const unseen = new Set(absent);
  return sceneOn(fight, board, ({ id }) => !unseen.has(id));
}

function sceneOn(fight: Fight, board: Board, isOn: (fighter: Fighter) => boolean | undefined): Scene {
  const { fighters, field, round, options } = board;
  return new Scene(rulesOf(rulesetOf(fight), options), { fighters: fighters.filter(isOn), field, round });
}
