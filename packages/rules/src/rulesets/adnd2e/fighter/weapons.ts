import { type Dice, effectsOn, sumOf } from "../../../kit/index.ts";
import { classOf, diceOf, levelOf, parseWeapon, rowFor, type Weapon } from "../../d20/index.ts";
import type { WeaponRow } from "../schemas/weapon-table.ts";
import type { Fighter, Rules, Scene } from "../types.ts";
import { sizeOf, stepsAbove } from "./scores.ts";

export function weaponRowOf({ rowName }: Weapon, { tables }: Rules): WeaponRow | undefined {
  return rowName === undefined ? undefined : tables.weapons[rowName];
}

/** The speed and damage of a weapon as it is held. */
export function gripOf(weapon: Weapon, rules: Rules): Pick<WeaponRow, "speed" | "damage" | "large"> | undefined {
  const row = weaponRowOf(weapon, rules);
  return (weapon.twoHanded && row?.inTwoHands) || row;
}

export function damageDice(weapon: Weapon, target: Fighter, rules: Rules): Dice {
  if (weapon.dice) return weapon.dice;
  const grip = gripOf(weapon, rules);
  return diceOf((stepsAbove(sizeOf(target), "medium") > 0 ? grip?.large : grip?.damage) ?? "1d6");
}

/** The same weapon, rolling its damage dice twice against this target. */
export function doubled(weapon: Weapon, target: Fighter, rules: Rules): Weapon {
  const { sides, bonus } = damageDice(weapon, target, rules);
  return {
    ...weapon,
    label: `${weapon.label}, for double damage`,
    dice: { sides: [...sides, ...sides], bonus: bonus * 2 },
  };
}

export function isMediumOrLarger(weapon: Weapon, rules: Rules): boolean {
  return (weaponRowOf(weapon, rules)?.size ?? "small") !== "small";
}

export function isSpecialist({ sheet }: Fighter, weapon: Weapon, rules: Rules): boolean {
  return sheet.specialist !== undefined && isNamedBy(sheet.specialist, weapon, rules);
}

export function proficiencyPenalty(fighter: Fighter, weapon: Weapon, rules: Rules): number {
  const { proficiencies } = fighter.sheet;
  if (!proficiencies || weapon.kind !== "manufactured" || isSpecialist(fighter, weapon, rules)) return 0;
  if (proficiencies.some((typed) => isNamedBy(typed, weapon, rules))) return 0;
  return rules.tables.notProficient[classOf(fighter.sheet) ?? "fighter"];
}

/** Attacks a round, on average. A creature's listed attacks are all that it has. */
export function attackRateOf(fighter: Fighter, weapon: Weapon, missile: boolean, rules: Rules): number {
  if (weapon.listed) return 1 + weapon.restOfRoutine.length;
  const { attackRates } = rules.tables;
  const row = rowFor(attackRates, levelOf(fighter.sheet));
  const specialist = isSpecialist(fighter, weapon, rules);
  if (!missile) {
    if (specialist) return row.specialist;
    return classOf(fighter.sheet) === "fighter" ? row.warrior : 1;
  }
  const { rate = 1, specialistRates } = weaponRowOf(weapon, rules) ?? {};
  return specialist ? Math.max(rate, specialistRates?.[attackRates.indexOf(row)] ?? row.specialist) : rate;
}

/** This round's share of a rate: the odd attack of 3/2 comes in even rounds. */
export function attacksNow(fighter: Fighter, weapon: Weapon, missile: boolean, scene: Scene): number {
  const rate = attackRateOf(fighter, weapon, missile, scene);
  // A crossbow that shoots every other round starts loaded, so `loadedIn` decides when it may shoot.
  const own = missile && rate < 1 ? 1 : Math.floor(rate * scene.round) - Math.floor(rate * (scene.round - 1));
  return Math.max(0, own + sumOf(effectsOn(fighter, "attacks")));
}

/** Whether a name on a sheet means this weapon, whatever its plus. */
export function isNamedBy(typed: string, weapon: Weapon, { tables }: Rules): boolean {
  const kindOf = (name: string): string => tables.weapons[name]?.countsAs ?? name;
  const named = parseWeapon(typed, tables.weapons)?.name;
  return weapon.rowName !== undefined && named !== undefined && kindOf(named) === kindOf(weapon.rowName);
}
