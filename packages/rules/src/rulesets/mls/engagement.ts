import { isFighting } from "../../kit/index.ts";
import type { Fighter, Scene } from "./types.ts";

/** Both must say so: either may have been hidden, or have changed sides, since they met. */
export function areEngaged(fighter: Fighter, other: Fighter | undefined): other is Fighter {
  if (!other || other.side === fighter.side || !isFighting(other) || !isFighting(fighter)) return false;
  return fighter.state.engaged.includes(other.id) && other.state.engaged.includes(fighter.id);
}

/** The foes within a fighter's reach for the rest of this turn. */
export function engagedWith(fighter: Fighter, scene: Scene): Fighter[] {
  return fighter.state.engaged.map((id) => scene.find(id)).filter((other) => areEngaged(fighter, other));
}

/** The foe it last attacked, or else the first within reach. */
export function usualTarget(fighter: Fighter, scene: Scene): Fighter | undefined {
  const last = scene.find(fighter.state.target);
  return areEngaged(fighter, last) ? last : engagedWith(fighter, scene)[0];
}

export function isEngaged(fighter: Fighter, scene: Scene): boolean {
  for (const id of fighter.state.engaged) if (areEngaged(fighter, scene.find(id))) return true;
  return false;
}

/** Whether two sides are still fighting. */
export function isContested({ fighters }: Scene): boolean {
  const side = fighters.find(isFighting)?.side;
  return fighters.some((fighter) => isFighting(fighter) && fighter.side !== side);
}
