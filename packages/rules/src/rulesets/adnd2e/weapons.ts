import { type Dice, effectsOn, type Rules, sumOf } from "../../kit/index.ts";
import { type Arm, band, classOf, diceOf, levelOf, readWeapon } from "../d20/index.ts";
import type { Adnd, Board, Figure } from "./kit.ts";
import { sizeOf, stepsAbove } from "./sizes.ts";
import type { Weapon } from "./weapon-table.ts";

export function weaponOf({ weapon }: Arm, { tables }: Rules<Adnd>): Weapon | undefined {
  return weapon === undefined ? undefined : tables.weapons[weapon];
}

/** The speed and damage of a weapon as it is held. */
export function gripOf(arm: Arm, rules: Rules<Adnd>): Pick<Weapon, "speed" | "damage" | "large"> | undefined {
  const weapon = weaponOf(arm, rules);
  return (arm.twoHanded && weapon?.inTwoHands) || weapon;
}

export function damageDice(arm: Arm, target: Figure, rules: Rules<Adnd>): Dice {
  if (arm.dice) return arm.dice;
  const grip = gripOf(arm, rules);
  return diceOf((stepsAbove(sizeOf(target), "medium") > 0 ? grip?.large : grip?.damage) ?? "1d6");
}

/** The same weapon, rolling its damage dice twice against this target. */
export function doubled(arm: Arm, target: Figure, rules: Rules<Adnd>): Arm {
  const { sides, bonus } = damageDice(arm, target, rules);
  return { ...arm, label: `${arm.label}, for double damage`, dice: { sides: [...sides, ...sides], bonus: bonus * 2 } };
}

export function isMediumOrLarger(arm: Arm, rules: Rules<Adnd>): boolean {
  return (weaponOf(arm, rules)?.size ?? "small") !== "small";
}

export function isSpecialist({ sheet }: Figure, arm: Arm, rules: Rules<Adnd>): boolean {
  return sheet.specialist !== undefined && names(sheet.specialist, arm, rules);
}

export function proficiencyPenalty(figure: Figure, arm: Arm, rules: Rules<Adnd>): number {
  const { proficiencies } = figure.sheet;
  if (!proficiencies || arm.kind !== "weapon" || isSpecialist(figure, arm, rules)) return 0;
  if (proficiencies.some((typed) => names(typed, arm, rules))) return 0;
  return rules.tables.notProficient[classOf(figure.sheet) ?? "fighter"];
}

/** Attacks a round, on average. A creature's listed attacks are all that it has. */
export function rateOf(figure: Figure, arm: Arm, missile: boolean, rules: Rules<Adnd>): number {
  if (arm.attack) return 1 + arm.also.length;
  const { attackRates } = rules.tables;
  const row = band(attackRates, levelOf(figure.sheet));
  const specialist = isSpecialist(figure, arm, rules);
  if (!missile) {
    if (specialist) return row.specialist;
    return classOf(figure.sheet) === "fighter" ? row.warrior : 1;
  }
  const { rate = 1, specialistRates } = weaponOf(arm, rules) ?? {};
  return specialist ? Math.max(rate, specialistRates?.[attackRates.indexOf(row)] ?? row.specialist) : rate;
}

/** This round's share of a rate: the odd attack of 3/2 comes in even rounds. */
export function attacksNow(figure: Figure, arm: Arm, missile: boolean, scene: Board): number {
  const rate = rateOf(figure, arm, missile, scene);
  // A crossbow that shoots every other round starts loaded, and keeps its own time.
  const own = missile && rate < 1 ? 1 : Math.floor(rate * scene.round) - Math.floor(rate * (scene.round - 1));
  return Math.max(0, own + sumOf(effectsOn(figure, "attacks")));
}

export function names(typed: string, arm: Arm, { tables }: Rules<Adnd>): boolean {
  return arm.weapon !== undefined && readWeapon(typed, tables.weapons)?.name === arm.weapon;
}
