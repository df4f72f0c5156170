import type { Order } from "@affray/protocol";
import { canAct, defaultTarget, feetBetween, isEngaged } from "../battlefield/foes.ts";
import { isMagic } from "../combat/specials.ts";
import type { Fighter, Scene, Weapon } from "../types.ts";
import { longRange } from "../weapons/from-sheet.ts";
import { meleeWeapon, weaponsAtHand, wielded } from "../weapons/in-hand.ts";
import { attackOrder, shotAction, WAIT } from "./kinds.ts";

/** Shoots if it can, and otherwise closes with the nearest foe. It never spends a spell or throws a melee weapon. */
export function defaultOrder(fighter: Fighter, scene: Scene): Order {
  const foe = canAct(fighter) ? defaultTarget(fighter, scene) : undefined;
  if (!foe) return WAIT;
  const feet = feetBetween(fighter, foe);
  const weapons = weaponsAtHand(fighter, scene);
  const better = weaponsAgainstImmunity(fighter, foe, scene);
  const blade = better.find(({ melee }) => melee);
  const canShoot = (weapon: Weapon) => !weapon.melee && feet <= longRange(weapon);
  const bow = better.find(canShoot) ?? (blade ? undefined : weapons.find(canShoot));
  if (bow && fighter.sheet.ammunition !== 0 && !isEngaged(fighter, scene)) {
    return { action: shotAction(bow, weapons), args: { target: foe.id, weapon: bow.id } };
  }
  return attackOrder(fighter, foe, blade ?? meleeWeapon(fighter, scene));
}

/**
 * What is worth trying on a foe whom a blow has been seen not to harm: its magic weapons, then its silver ones, the
 * one in hand first. Players read a default order, so this never looks at what the foe's sheet needs.
 */
export function weaponsAgainstImmunity(fighter: Fighter, foe: Fighter, scene: Scene): readonly Weapon[] {
  if (!foe.state.seenImmune) return [];
  const weapons = [wielded(fighter, scene), ...weaponsAtHand(fighter, scene)];
  return [...weapons.filter(isMagic), ...weapons.filter(({ silver }) => silver)];
}
