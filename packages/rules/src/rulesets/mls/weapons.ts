import { passionBonus } from "./figures.ts";
import { mountOf } from "./mounts.ts";
import { armsOf, type Draft, mainWeaponsOf, offHandOf } from "./sheet.ts";
import { rowOf, SWORD, type Weapon } from "./tables.ts";
import type { Carried, Fighter, Rules, Scene } from "./types.ts";

/** Something to strike with: a hand weapon, which is `carried`, or else a fist or a natural weapon. */
export interface Arm {
  id: string;
  weapon: Weapon;
  carried?: Carried;
}

export interface HandWeapon extends Arm {
  carried: Carried;
  /** Its place in the fighter's `state.weapons`. */
  index: number;
  offHand: boolean;
}

export const FIST: Arm = { id: "fist", weapon: { skill: 0, damage: 0, length: 1, impact: true } };

/** Its length of 0 keeps it out of every comparison of lengths. */
const NATURAL: Weapon = { skill: 0, damage: 0, length: 0 };

export function weaponOf(id: string, { tables }: Rules): Weapon {
  return rowOf(tables, "weapons", id) ?? SWORD;
}

/** The standard characters carry shields beside their spears and halberds. */
export function handsFor(weapon: Weapon, sheet: Draft): number {
  return weapon.twoHanded && !(sheet.asListed && weapon.fends) ? 2 : 1;
}

export function freshWeapons(sheet: Draft): Carried[] {
  const weapons = mainWeaponsOf(sheet).map((_, index): Carried => ({ place: index ? "stowed" : "in hand", wear: 0 }));
  for (const _ of offHandOf(sheet)) weapons.push({ place: "in hand", wear: 0 });
  return weapons;
}

/** Every hand weapon that the fighter could use, wherever it now lies. A lance is of no use on foot. */
export function handWeapons(fighter: Fighter, scene: Scene): HandWeapon[] {
  const main = mainWeaponsOf(fighter.sheet);
  const found: HandWeapon[] = [];
  fighter.state.weapons.forEach((carried, index) => {
    const offHand = index >= main.length;
    const id = offHand ? offHandOf(fighter.sheet)[index - main.length] : main[index];
    if (id === undefined) return;
    const weapon = weaponOf(id, scene);
    if (!weapon.mounted || mountOf(fighter, scene)) found.push({ id, weapon, carried, index, offHand });
  });
  return found;
}

/** All that it can strike with at once, its main weapon first. Never empty, for there is always a fist. */
export function armsInUse(fighter: Fighter, scene: Scene): Arm[] {
  const { sheet } = fighter;
  if (sheet.naturalWeapon) return Array(sheet.naturalAttacks ?? 1).fill({ id: sheet.naturalWeapon, weapon: NATURAL });

  const held: Arm[] = [];
  let hands = armsOf(sheet);
  for (const arm of handWeapons(fighter, scene)) {
    if (arm.carried.place !== "in hand") continue;
    hands -= handsFor(arm.weapon, sheet);
    if (hands >= 0) held.push(arm);
  }
  return held.length > 0 ? held : [FIST];
}

export function lengthOf(arms: readonly Arm[]): number {
  let longest = 0;
  for (const { weapon } of arms) longest = Math.max(longest, weapon.length);
  return longest;
}

/** Natural weapons all attack. Of hand weapons, half attack and the rest parry. */
export function usualAttacks(fighter: Fighter, arms: readonly Arm[]): number {
  return fighter.sheet.naturalWeapon ? arms.length : Math.max(1, Math.floor(arms.length / 2));
}

/** How a weapon is being used: swung as an axe, and whether as one of several attacks. */
export interface Use {
  swung: boolean;
  paired: boolean;
}

export const PLAIN_USE: Use = { swung: false, paired: false };

function bonusOf({ sheet }: Fighter, { weapon }: Arm, figure: "skill" | "damage", { swung }: Use): number {
  const bonus = swung && weapon.swing ? weapon.swing[figure] : weapon[figure];
  return sheet.asListed ? bonus - weapon[figure] : bonus;
}

export function weaponSkill(fighter: Fighter, arm: Arm, use: Use): number {
  const bonus = bonusOf(fighter, arm, "skill", use);
  return use.paired && arm.weapon.knife ? Math.min(0, bonus) : bonus;
}

export function damageLevel(fighter: Fighter, arm: Arm, use: Use, rules: Rules): number {
  const { sheet } = fighter;
  const level = Math.max(
    1,
    sheet.damage + bonusOf(fighter, arm, "damage", use) + passionBonus(fighter, "damage", rules),
  );
  return arm === FIST && !sheet.heavyFists ? Math.ceil(level / 2) : level;
}

/** Puts a weapon in its hand, and stows whatever was there. */
export function takeInHand(fighter: Fighter, { carried, offHand }: HandWeapon): void {
  const rivals = offHand ? [] : fighter.state.weapons.slice(0, mainWeaponsOf(fighter.sheet).length);
  for (const rival of rivals) if (rival.place === "in hand") rival.place = "stowed";
  carried.place = "in hand";
}
