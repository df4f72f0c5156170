import type { Point } from "@affray/protocol";
import { type Fighter, isFighting, isHelpless, type Scene } from "../../kit/index.ts";
import type { Board, D20, Figure, Game } from "./types.ts";

/** What it rides, while both are in the fight. */
export function mountOf<K extends D20>(rider: Fighter<K>, scene: Scene<K>): Fighter<K> | undefined {
  const mount = scene.find(rider.mount);
  return mount && isFighting(mount) && isFighting(rider) ? mount : undefined;
}

export function riderOf<K extends D20>(mount: Fighter<K>, scene: Scene<K>): Fighter<K> | undefined {
  return scene.fighters.find((other) => other.mount === mount.id && mountOf(other, scene));
}

/** Feet a round: a rider goes at its mount's pace. */
export function speedOf(game: Game, figure: Figure, scene: Board): number {
  const legs = mountOf(figure, scene) ?? figure;
  return legs !== figure && isHelpless(legs) ? 0 : game.speed(legs, scene);
}

/** Rider and mount share one place. */
export function putAt(figure: Figure, at: Point, scene: Board): void {
  figure.state.at = at;
  figure.state.placed = true;
  const mount = mountOf(figure, scene);
  if (!mount) return;
  mount.state.at = { ...at };
  mount.state.placed = true;
}

/** When a rider or a mount is back in the fight, the two are a pair again only if neither has moved off. */
export function partIfApart(figure: Figure, scene: Board): void {
  const rider = riderOf(figure, scene) ?? figure;
  const mount = mountOf(rider, scene);
  if (mount && (rider.state.at.x !== mount.state.at.x || rider.state.at.y !== mount.state.at.y)) rider.mount = null;
}
