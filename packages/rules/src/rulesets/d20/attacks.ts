import { effectsOn, isFighting, sumOf } from "../../kit/index.ts";
import { strike } from "./blow.ts";
import { nearestFoe } from "./field.ts";
import type { Blow, Game, Resolution, Scene } from "./types.ts";

/** The blows of one attack, with more or fewer as its conditions say. */
export function blowsOf(game: Game, first: Blow, scene: Scene): Blow[] {
  const blows = usualBlows(game, first, scene);
  const more = sumOf(effectsOn(first.by, "attacks"));
  if (more === 0) return blows;
  return more > 0 ? [...blows, ...Array<Blow>(more).fill(first)] : blows.slice(0, more);
}

export function usualBlows(game: Game, first: Blow, scene: Scene): Blow[] {
  return game.blows?.(first, scene) ?? [first, ...first.arm.also.map((arm) => ({ ...first, arm }))];
}

/** Strikes each blow in turn. Once the target is down, those to spare turn to the next foe. Gives how many fell. */
export function strikeEach(game: Game, blows: readonly Blow[], reach: number, scene: Resolution): number {
  let struck = 0;
  let target = blows[0]?.target;
  for (const blow of blows) {
    const aimed = target && isFighting(target) ? target : nearestFoe(blow.by, scene, reach, blow.mayTurnTo);
    if (!aimed) continue;
    target = aimed;
    strike(game, aimed === blow.target ? blow : { ...blow, target: aimed }, scene);
    struck++;
  }
  return struck;
}
