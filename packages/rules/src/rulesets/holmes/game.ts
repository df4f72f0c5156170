import { addModifier, type Rules } from "../../kit/index.ts";
import { AVERAGE_SCORE, classOf, diceOf, type Game, rowFor } from "../d20/index.ts";
import { familyGame } from "./family/index.ts";
import type { Holmes } from "./schemas.ts";

export const game: Game<Holmes> = {
  ...familyGame,
  convertStatBlock: (conversion) => conversion.copy("exceptionalStrength"),
  toHit(attack, scene) {
    const terms = familyGame.toHit(attack, scene);
    if (!attack.missile) addModifier(terms.modifiers, "Strength", strengthOf(attack.by.sheet, scene).hit);
    return terms;
  },
  damageRoll({ by, weapon, missile }, scene) {
    const variable =
      scene.options.variableDamage && weapon.rowName ? scene.tables.weapons[weapon.rowName]?.damage : undefined;
    return {
      dice: weapon.dice ?? diceOf(variable ?? "1d6"),
      modifiers: addModifier([], "Strength", missile ? 0 : strengthOf(by.sheet, scene).damage),
    };
  },
};

function strengthOf(sheet: Holmes["sheet"], { tables }: Rules<Holmes>): { hit: number; damage: number } {
  const { strength = AVERAGE_SCORE, exceptionalStrength } = sheet;
  const exceptional = exceptionalStrength !== undefined && strength === 18 && classOf(sheet) === "fighter";
  return exceptional ? rowFor(tables.exceptionalStrength, exceptionalStrength) : rowFor(tables.strength, strength);
}
