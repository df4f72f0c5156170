import { isFighting, isHelpless, lotOf } from "../../../kit/index.ts";
import type { D20, Fighter, Scene } from "../types.ts";
import { distance } from "./geometry.ts";

export const CONTACT = 5;
export const MELEE_RANGE = 10;

/** To the nearest foot, as a referee would measure it. */
export function feetBetween(a: Fighter, b: Fighter): number {
  return Math.round(distance(a.state.at, b.state.at));
}

export function canAct(fighter: Fighter): boolean {
  return isFighting(fighter) && !isHelpless(fighter);
}

export function isFoe(fighter: Fighter, other: Fighter): boolean {
  return other.side !== fighter.side && isFighting(other);
}

export function foesWithin<T extends D20>(fighter: Fighter<T>, feet: number, scene: Scene<T>): Fighter<T>[] {
  return scene.fighters.filter((other) => isFoe(fighter, other) && feetBetween(fighter, other) <= feet);
}

/** Whether a foe who can fight is within `feet`. */
export function isEngaged(fighter: Fighter, scene: Scene, feet = MELEE_RANGE): boolean {
  return scene.fighters.some(
    (other) => isFoe(fighter, other) && feetBetween(fighter, other) <= feet && !isHelpless(other),
  );
}

/** The nearest foe within `feet`, and of equals the lowest lot. One who is helpless can wait, and so counts as further. */
export function nearestFoe<T extends D20>(
  fighter: Fighter<T>,
  scene: Scene<T>,
  feet = Number.POSITIVE_INFINITY,
  allowed?: (foe: Fighter<T>) => boolean,
): Fighter<T> | undefined {
  let nearest: Fighter<T> | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const other of scene.fighters) {
    if (!isFoe(fighter, other)) continue;
    const away = distance(fighter.state.at, other.state.at);
    if (away > least || Math.round(away) > feet || (allowed && !allowed(other))) continue;
    const weighted = isHelpless(other) ? away + MELEE_RANGE : away;
    if (weighted > least || (weighted === least && nearest && lotOf(other) >= lotOf(nearest))) continue;
    least = weighted;
    nearest = other;
  }
  return nearest;
}

/** The foe that was named if it is still up and within `feet`, and otherwise the next one that is. */
export function foeInReach<T extends D20>(
  fighter: Fighter<T>,
  named: string | null | undefined,
  feet: number,
  scene: Scene<T>,
  allowed?: (foe: Fighter<T>) => boolean,
): Fighter<T> | undefined {
  const foe = scene.find(named);
  const stands = foe && isFoe(fighter, foe) && feetBetween(fighter, foe) <= feet && (!allowed || allowed(foe));
  return stands ? foe : nearestFoe(fighter, scene, feet, allowed);
}

/** The foe whom it is already fighting, or else the nearest. */
export function defaultTarget(fighter: Fighter, scene: Scene): Fighter | undefined {
  const last = scene.find(fighter.state.target);
  const goesOn = last && isFoe(fighter, last) && !isHelpless(last) && feetBetween(fighter, last) <= CONTACT;
  return goesOn ? last : nearestFoe(fighter, scene);
}
