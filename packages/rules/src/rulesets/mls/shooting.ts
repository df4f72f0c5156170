import { isFighting, isHelpless, say } from "../../kit/index.ts";
import { isApproach } from "./attacks.ts";
import { isEngaged } from "./opponents.ts";
import type { Sheet } from "./sheet.ts";
import { type Missile, rowOf } from "./tables.ts";
import type { Fighter, Resolution, Rules, Scene } from "./types.ts";

export function missileOn({ missile }: Sheet, { tables }: Rules): Missile | undefined {
  return missile === undefined ? undefined : rowOf(tables, "missiles", missile);
}

export function ammunitionOf({ sheet, state }: Fighter): number {
  return sheet.ammunition === undefined ? Infinity : Math.max(0, sheet.ammunition - state.shotsSpent);
}

/** Its missile weapon, while that is whole and has ammunition. */
export function missileOf(fighter: Fighter, rules: Rules): Missile | undefined {
  return fighter.state.missileBroken || ammunitionOf(fighter) === 0 ? undefined : missileOn(fighter.sheet, rules);
}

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
  if (isMarkFor(shooter, mark, scene)) return mark;
  // One who found no mark when the last step ended need only look at who has come since.
  const hadNone = shooter.state.mark === null;
  return scene.fighters.find(
    (other) => (!hadNone || other.state.rank === "approaching") && isMarkFor(shooter, other, scene),
  );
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

export function load(fighter: Fighter, scene: Resolution): void {
  fighter.state.toLoad = Math.max(0, fighter.state.toLoad - 1);
  scene.tell("Loading", fighter.state.toLoad > 0 ? say`${fighter} is loading.` : say`${fighter} has loaded.`);
}

/** Rounds of loading must follow one another, though a turn may end between them. */
export function interruptLoading(fighter: Fighter, scene: Resolution): void {
  const loading = missileOn(fighter.sheet, scene)?.loading ?? 0;
  if (fighter.state.toLoad < loading) scene.tell("Loading", say`${fighter} breaks off loading, and must begin again.`);
  fighter.state.toLoad = loading;
}
