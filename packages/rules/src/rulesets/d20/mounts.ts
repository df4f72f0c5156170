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
