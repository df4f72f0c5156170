import { armorWorn, withShieldSpell } from "../d20/index.ts";
import { dexterityBonus } from "./abilities.ts";
import { raisedShield, shieldOf } from "./shields.ts";
import type { Blow, Fighter, Scene } from "./types.ts";
import { isGrapple } from "./unarmed.ts";

const UNARMOURED = 10;

export function shieldCounts({ target, fromBehind }: Blow, scene: Scene): boolean {
  return !fromBehind && raisedShield(target, scene) !== undefined;
}

/** A listed armour class already has Dexterity and the shield in it. */
export function armorClassOf(fighter: Fighter, withShield: boolean, scene: Scene): number {
  const { sheet } = fighter;
  const shield = shieldOf(fighter, scene)?.armorClass ?? 0;
  if (sheet.armorClass !== undefined) return sheet.armorClass + (withShield ? 0 : shield);
  return (
    (armorWorn(sheet, scene) ?? UNARMOURED) + dexterityBonus(fighter, scene).armorClass - (withShield ? shield : 0)
  );
}

/** Wrestling and overbearing ignore armour and shield. */
export function armorClassAgainst(blow: Blow, scene: Scene): number {
  const armorClass = isGrapple(blow.arm)
    ? UNARMOURED + dexterityBonus(blow.target, scene).armorClass
    : armorClassOf(blow.target, shieldCounts(blow, scene), scene);
  return withShieldSpell(armorClass, blow, scene);
}
