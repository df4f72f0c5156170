import { say } from "../../../kit/index.ts";
import { lengthOf, type Weapon } from "../equipment/weapons.ts";
import type { Resolution } from "../types.ts";
import type { Participant } from "./combat-rolls.ts";

/** A spear or a halberd keeps any shorter weapon at bay, and any longer weapon does so to a knife. */
export function canFend([weapon]: readonly Weapon[], foeWeapons: readonly Weapon[]): boolean {
  const foeLength = lengthOf(foeWeapons);
  if (!weapon || foeLength === 0 || weapon.kind.length <= foeLength) return false;
  return weapon.kind.fends === true || foeWeapons.every(({ kind }) => kind.knife);
}

/** A first win against one who is fending off only closes the distance. */
export function isFendedOff(winner: Participant, fender: Participant, scene: Resolution): boolean {
  if (fender.fendsOff !== winner.fighter.id) return false;
  fender.fighter.state.closed.push(winner.fighter.id);
  scene.tell("Fend Off", say`${winner.fighter} was being fended off, and now gets past ${fender.fighter}'s point.`);
  return true;
}

/** The round's winner may give up the damage to open the distance again. */
export function pushesBack({ pushingBack, fighter }: Participant, foe: Participant, scene: Resolution): boolean {
  if (!pushingBack) return false;
  fighter.state.closed = fighter.state.closed.filter((id) => id !== foe.fighter.id);
  scene.tell("Fend Off", say`${fighter} pushes ${foe.fighter} back, and can fend off again.`);
  return true;
}
