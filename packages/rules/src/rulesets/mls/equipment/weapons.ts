import { type Phrase, secret } from "../../../kit/index.ts";
import { mountOf } from "../position/engagement.ts";
import { passionBonus } from "../rolls.ts";
import { armsOf, type Draft, displayName, mainWeaponsOf, offHandOf } from "../sheet.ts";
import type { WeaponState } from "../state.ts";
import { rowOf, SWORD, type WeaponKind } from "../tables.ts";
import type { Fighter, Rules, Scene } from "../types.ts";

/** Something to strike with: a hand weapon, which is `carried`, or else a fist or a natural weapon. */
export interface Weapon {
  id: string;
  kind: WeaponKind;
  carried?: WeaponState;
}

export interface HandWeapon extends Weapon {
  carried: WeaponState;
  /** Its index in the fighter's `state.weapons`. */
  index: number;
  offHand: boolean;
}

export const FIST: Weapon = { id: "fist", kind: { skill: 0, damage: 0, length: 1, impact: true } };

/** Its length of 0 keeps it out of every comparison of lengths. */
const NATURAL: WeaponKind = { skill: 0, damage: 0, length: 0 };

export function kindOf(id: string, { tables }: Rules): WeaponKind {
  return rowOf(tables, "weapons", id) ?? SWORD;
}

/** A spear or halberd takes one hand on a sheet `asListed`, for the standard characters carry shields beside them. */
export function handsFor(kind: WeaponKind, sheet: Draft): number {
  return kind.twoHanded && !(sheet.asListed && kind.fends) ? 2 : 1;
}

/** Every hand weapon that the fighter could use, wherever it now lies. A lance is of no use on foot. */
export function handWeapons(fighter: Fighter, scene: Scene): HandWeapon[] {
  const main = mainWeaponsOf(fighter.sheet);
  const found: HandWeapon[] = [];
  fighter.state.weapons.forEach((carried, index) => {
    const offHand = index >= main.length;
    const id = offHand ? offHandOf(fighter.sheet)[index - main.length] : main[index];
    if (id === undefined) return;
    const kind = kindOf(id, scene);
    if (!kind.mounted || mountOf(fighter, scene)) found.push({ id, kind, carried, index, offHand });
  });
  return found;
}

/** All that it can strike with at once, its main weapon first. Never empty, for there is always a fist. */
export function weaponsInUse(fighter: Fighter, scene: Scene): Weapon[] {
  const { sheet } = fighter;
  if (sheet.naturalWeapon) return Array(sheet.naturalAttacks ?? 1).fill({ id: sheet.naturalWeapon, kind: NATURAL });

  const held: Weapon[] = [];
  let hands = armsOf(sheet);
  for (const weapon of handWeapons(fighter, scene)) {
    if (weapon.carried.place !== "in hand") continue;
    hands -= handsFor(weapon.kind, sheet);
    if (hands >= 0) held.push(weapon);
  }
  return held.length > 0 ? held : [FIST];
}

export function lengthOf(weapons: readonly Weapon[]): number {
  let longest = 0;
  for (const { kind } of weapons) longest = Math.max(longest, kind.length);
  return longest;
}

/** How a weapon is being used: swung as an axe, and whether as one of several attacks. */
export interface WeaponUse {
  swung: boolean;
  paired: boolean;
}

export const PLAIN_USE: WeaponUse = { swung: false, paired: false };

/** Figures that are `asListed` already include the weapon's ordinary bonus. */
function bonusOf({ sheet }: Fighter, { kind }: Weapon, figure: "skill" | "damage", { swung }: WeaponUse): number {
  const bonus = swung && kind.swing ? kind.swing[figure] : kind[figure];
  return sheet.asListed ? bonus - kind[figure] : bonus;
}

export function weaponSkill(fighter: Fighter, weapon: Weapon, use: WeaponUse): number {
  const bonus = bonusOf(fighter, weapon, "skill", use);
  return use.paired && weapon.kind.knife ? Math.min(0, bonus) : bonus;
}

export function damageLevel(fighter: Fighter, weapon: Weapon, use: WeaponUse, rules: Rules): number {
  const { sheet } = fighter;
  const bonus = bonusOf(fighter, weapon, "damage", use) + passionBonus(fighter, "damage", rules);
  const level = Math.max(1, sheet.damage + bonus);
  return weapon === FIST && !sheet.heavyFists ? Math.ceil(level / 2) : level;
}

/** Only those who may know the fighter's sheet hear which weapon it is. */
export function weaponName(fighter: Fighter, weapon: Weapon): Phrase {
  return secret(fighter, displayName(weapon.id), "weapon");
}
