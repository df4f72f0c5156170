import type { Rules } from "../../kit/index.ts";
import { add, band, classOf, diceOf, type Game } from "../d20/index.ts";
import { AVERAGE_SCORE, familyGame } from "./family.ts";
import type { Holmes } from "./types.ts";

export const game: Game<Holmes> = {
  ...familyGame,
  adopt: (adoption) => adoption.copy("exceptionalStrength"),
  toHit(blow, scene) {
    const test = familyGame.toHit(blow, scene);
    if (!blow.missile) add(test.modifiers, "Strength", strengthOf(blow.by.sheet, scene).hit);
    return test;
  },
  damage({ by, arm, missile }, scene) {
    const variable = scene.options.variableDamage && arm.weapon ? scene.tables.weapons[arm.weapon]?.damage : undefined;
    return {
      dice: arm.dice ?? diceOf(variable ?? "1d6"),
      modifiers: add([], "Strength", missile ? 0 : strengthOf(by.sheet, scene).damage),
    };
  },
};

function strengthOf(sheet: Holmes["sheet"], { tables }: Rules<Holmes>): { hit: number; damage: number } {
  const { strength = AVERAGE_SCORE, exceptionalStrength } = sheet;
  const exceptional = exceptionalStrength !== undefined && strength === 18 && classOf(sheet) === "fighter";
  return exceptional ? band(tables.exceptionalStrength, exceptionalStrength) : band(tables.strength, strength);
}
