import { isFighting, isHelpless } from "../../../kit/index.ts";
import type { Fighter, Scene } from "../types.ts";

// Who is paired with whom: in melee, in a hold, or as rider and mount. Both fighters' states must agree on a pair,
// since either may have been hidden or have changed sides after they met.

export function areEngaged(fighter: Fighter, other: Fighter | undefined): other is Fighter {
  if (!other || other.side === fighter.side || !isFighting(other) || !isFighting(fighter)) return false;
  return fighter.state.engaged.includes(other.id) && other.state.engaged.includes(fighter.id);
}

/** The foes within a fighter's reach for the rest of this turn. */
export function engagedWith(fighter: Fighter, scene: Scene): Fighter[] {
  return fighter.state.engaged.map((id) => scene.find(id)).filter((other) => areEngaged(fighter, other));
}

/** The foe it last attacked, or else the first within reach. */
export function defaultTarget(fighter: Fighter, scene: Scene): Fighter | undefined {
  const last = scene.find(fighter.state.target);
  return areEngaged(fighter, last) ? last : engagedWith(fighter, scene)[0];
}

export function isEngaged(fighter: Fighter, scene: Scene): boolean {
  for (const id of fighter.state.engaged) if (areEngaged(fighter, scene.find(id))) return true;
  return false;
}

/** Whom it holds with its primary weapons. */
export function victimOf(holder: Fighter, scene: Scene): Fighter | undefined {
  const victim = scene.find(holder.state.holding?.victim);
  return victim && isHolding(holder, victim) ? victim : undefined;
}

export function holderOf(victim: Fighter, scene: Scene): Fighter | undefined {
  const holder = scene.find(victim.state.heldBy);
  return holder && isHolding(holder, victim) ? holder : undefined;
}

function isHolding(holder: Fighter, victim: Fighter): boolean {
  const paired = holder.state.holding?.victim === victim.id && victim.state.heldBy === holder.id;
  return paired && holder.sheet.secondaryWeapon !== undefined && !isHelpless(holder) && areEngaged(holder, victim);
}

/** What a fighter rides, while both are in the fight. */
export function mountOf(rider: Fighter, scene: Scene): Fighter | undefined {
  const mount = scene.find(rider.mount);
  return mount && areTogether(rider, mount) ? mount : undefined;
}

export function riderOf(mount: Fighter, scene: Scene): Fighter | undefined {
  const rider = scene.find(mount.state.rider);
  return rider && areTogether(rider, mount) ? rider : undefined;
}

function areTogether(rider: Fighter, mount: Fighter): boolean {
  const paired = rider.mount === mount.id && mount.state.rider === rider.id;
  return paired && rider.side === mount.side && isFighting(rider) && isFighting(mount);
}
