import { say } from "../../kit/index.ts";
import type { Bout } from "./bouts.ts";
import type { Resolution } from "./types.ts";
import { lengthOf, type Weapon } from "./weapons.ts";

/** A spear or a halberd keeps any shorter weapon at bay, and any longer weapon does so to a knife. */
export function canFend([weapon]: readonly Weapon[], foeWeapons: readonly Weapon[]): boolean {
  const foeLength = lengthOf(foeWeapons);
  if (!weapon || foeLength === 0 || weapon.kind.length <= foeLength) return false;
  return weapon.kind.fends === true || foeWeapons.every(({ kind }) => kind.knife);
}

/** For one who has won the round: its first win against a fender only closes the distance. */
export function isFendedOff(winner: Bout, fender: Bout, scene: Resolution): boolean {
  if (fender.fendsOff !== winner.fighter.id) return false;
  fender.fighter.state.closed.push(winner.fighter.id);
  scene.tell("Fend Off", say`${winner.fighter} was being fended off, and now gets past ${fender.fighter}'s point.`);
  return true;
}

/** For one who has won the round: it may give up the damage to open the distance again. */
export function pushesBack({ action, fighter }: Bout, foe: Bout, scene: Resolution): boolean {
  if (action !== "push-back") return false;
  fighter.state.closed = fighter.state.closed.filter((id) => id !== foe.fighter.id);
  scene.tell("Fend Off", say`${fighter} pushes ${foe.fighter} back, and can fend off again.`);
  return true;
}
