import type { Order } from "@affray/protocol";
import { canAct, defaultTarget, feetBetween, isEngaged } from "../battlefield/foes.ts";
import type { Fighter, Scene } from "../types.ts";
import { longRange } from "../weapons/from-sheet.ts";
import { meleeWeapon, weaponsAtHand } from "../weapons/in-hand.ts";
import { attackOrder, shotAction, WAIT } from "./kinds.ts";

/** Shoots if it can, and otherwise closes with the nearest foe. It never spends a spell or throws a melee weapon. */
export function defaultOrder(fighter: Fighter, scene: Scene): Order {
  const foe = canAct(fighter) ? defaultTarget(fighter, scene) : undefined;
  if (!foe) return WAIT;
  const feet = feetBetween(fighter, foe);
  const weapons = weaponsAtHand(fighter, scene);
  const bow = weapons.find((weapon) => !weapon.melee && feet <= longRange(weapon));
  if (bow && fighter.sheet.ammunition !== 0 && !isEngaged(fighter, scene)) {
    return { action: shotAction(bow, weapons), args: { target: foe.id, weapon: bow.id } };
  }
  return attackOrder(fighter, foe, meleeWeapon(fighter, scene));
}
