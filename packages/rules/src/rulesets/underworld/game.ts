import { armorClassText, chartTest, diceOf, dieAtZero, type Game, savesOf, statsFrom } from "../d20/index.ts";
import { afterLevelLoss } from "./levels.ts";
import { movementOf } from "./load.ts";
import { blows } from "./normal-humans.ts";
import type { Underworld } from "./types.ts";

const USUAL_DAMAGE = diceOf("1d6");

export const game: Game<Underworld> = {
  speed: ({ sheet }, scene) => 2 * movementOf(sheet, scene),
  toHit: (blow, scene) => chartTest(blow, scene.tables, scene),
  damage: ({ arm }) => ({ dice: arm.dice ?? USUAL_DAMAGE, modifiers: [] }),
  save: ({ sheet }, kind, { tables }) => ({ needed: savesOf(sheet, tables)[kind], modifiers: [] }),
  settle: dieAtZero,
  stats: (fighter, scene) =>
    statsFrom({
      Defence: armorClassText(fighter, scene),
      Experience: fighter.sheet.experience,
      "Normal Human": fighter.sheet.normalHuman ? "yes" : undefined,
    }),
  blows,
  afterLevelLoss,
};
