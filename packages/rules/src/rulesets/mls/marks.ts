import { isFighting, isHelpless } from "../../kit/index.ts";
import { isApproach } from "./clock.ts";
import { isEngaged } from "./engagement.ts";
import { missileOf } from "./missiles.ts";
import type { Fighter, Resolution, Scene } from "./types.ts";

/** Whether it has a missile weapon and is free to use it. Reinforcements are not, until the next turn. */
export function isShooter(fighter: Fighter, scene: Scene): boolean {
  const { rank, tending } = fighter.state;
  if (!missileOf(fighter, scene) || !isFighting(fighter) || isHelpless(fighter) || tending) return false;
  return (rank !== "approaching" || isApproach(scene)) && !isEngaged(fighter, scene);
}

/** Anyone Back or approaching can be shot at, and anyone Forward who is not in close combat. */
export function isMarkFor(shooter: Fighter, other: Fighter | undefined, scene: Scene): other is Fighter {
  return other !== undefined && other.side !== shooter.side && isFighting(other) && !isEngaged(other, scene);
}

export function usualMark(shooter: Fighter, scene: Scene): Fighter | undefined {
  const mark = scene.find(shooter.state.mark);
  return isMarkFor(shooter, mark, scene) ? mark : scene.fighters.find((other) => isMarkFor(shooter, other, scene));
}

/** Gives a mark to each shooter who lacks one, spreading the shots over the foes. */
export function takeAim(fighters: readonly Fighter[], scene: Resolution): void {
  let bySide: Map<string, { marks: Fighter[]; next: number }> | undefined;
  for (const shooter of fighters) {
    if (!isShooter(shooter, scene)) continue;
    const { state } = shooter;
    if (!isMarkFor(shooter, scene.find(state.mark), scene)) {
      bySide ??= new Map();
      const pool = bySide.get(shooter.side) ?? {
        marks: scene.fighters.filter((other) => isMarkFor(shooter, other, scene)),
        next: 0,
      };
      bySide.set(shooter.side, pool);
      state.mark = pool.marks[pool.next++ % pool.marks.length]?.id ?? null;
    }
    state.sawMark ||= state.mark !== null;
  }
}
