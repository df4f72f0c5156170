import { type Dice, effectsOn, sumOf } from "../../kit/index.ts";
import { type Arm, band, classOf, diceOf, levelOf, readWeapon } from "../d20/index.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import type { Fighter, Rules, Scene } from "./types.ts";
import type { Weapon } from "./weapon-table.ts";

export function weaponOf({ weapon }: Arm, { tables }: Rules): Weapon | undefined {
  return weapon === undefined ? undefined : tables.weapons[weapon];
}

/** The speed and damage of a weapon as it is held. */
export function gripOf(arm: Arm, rules: Rules): Pick<Weapon, "speed" | "damage" | "large"> | undefined {
  const weapon = weaponOf(arm, rules);
  return (arm.twoHanded && weapon?.inTwoHands) || weapon;
}

export function damageDice(arm: Arm, target: Fighter, rules: Rules): Dice {
  if (arm.dice) return arm.dice;
  const grip = gripOf(arm, rules);
  return diceOf((stepsAbove(sizeOf(target), "medium") > 0 ? grip?.large : grip?.damage) ?? "1d6");
}

/** The same weapon, rolling its damage dice twice against this target. */
export function doubled(arm: Arm, target: Fighter, rules: Rules): Arm {
  const { sides, bonus } = damageDice(arm, target, rules);
  return { ...arm, label: `${arm.label}, for double damage`, dice: { sides: [...sides, ...sides], bonus: bonus * 2 } };
}

export function isMediumOrLarger(arm: Arm, rules: Rules): boolean {
  return (weaponOf(arm, rules)?.size ?? "small") !== "small";
}

export function isSpecialist({ sheet }: Fighter, arm: Arm, rules: Rules): boolean {
  return sheet.specialist !== undefined && isNamedBy(sheet.specialist, arm, rules);
}

export function proficiencyPenalty(fighter: Fighter, arm: Arm, rules: Rules): number {
  const { proficiencies } = fighter.sheet;
  if (!proficiencies || arm.kind !== "weapon" || isSpecialist(fighter, arm, rules)) return 0;
  if (proficiencies.some((typed) => isNamedBy(typed, arm, rules))) return 0;
  return rules.tables.notProficient[classOf(fighter.sheet) ?? "fighter"];
}

/** Attacks a round, on average. A creature's listed attacks are all that it has. */
export function attackRateOf(fighter: Fighter, arm: Arm, missile: boolean, rules: Rules): number {
  if (arm.attack) return 1 + arm.also.length;
  const { attackRates } = rules.tables;
  const row = band(attackRates, levelOf(fighter.sheet));
  const specialist = isSpecialist(fighter, arm, rules);
  if (!missile) {
    if (specialist) return row.specialist;
    return classOf(fighter.sheet) === "fighter" ? row.warrior : 1;
  }
  const { rate = 1, specialistRates } = weaponOf(arm, rules) ?? {};
  return specialist ? Math.max(rate, specialistRates?.[attackRates.indexOf(row)] ?? row.specialist) : rate;
}

/** This round's share of a rate: the odd attack of 3/2 comes in even rounds. */
export function attacksNow(fighter: Fighter, arm: Arm, missile: boolean, scene: Scene): number {
  const rate = attackRateOf(fighter, arm, missile, scene);
  // A crossbow that shoots every other round starts loaded, and keeps its own time.
  const own = missile && rate < 1 ? 1 : Math.floor(rate * scene.round) - Math.floor(rate * (scene.round - 1));
  return Math.max(0, own + sumOf(effectsOn(fighter, "attacks")));
}

/** Whether a name on a sheet means this weapon, whatever its plus. */
export function isNamedBy(typed: string, arm: Arm, { tables }: Rules): boolean {
  const kindOf = (name: string): string => tables.weapons[name]?.countsAs ?? name;
  const named = readWeapon(typed, tables.weapons)?.name;
  return arm.weapon !== undefined && named !== undefined && kindOf(named) === kindOf(arm.weapon);
}
