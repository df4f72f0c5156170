import { armorClassText, chartTest, diceOf, dieAtZero, type Game, savesOf, statsFrom } from "../d20/index.ts";
import type { Underworld } from "./kit.ts";
import { afterLevelLoss } from "./levels.ts";
import { movementOf } from "./load.ts";
import { blows } from "./normal-humans.ts";

const USUAL_DAMAGE = diceOf("1d6");

export const game: Game<Underworld> = {
  speed: ({ sheet }, scene) => 2 * movementOf(sheet, scene),
  toHit: (blow, scene) => chartTest(blow, scene.tables, scene),
  damage: ({ arm }) => ({ dice: arm.dice ?? USUAL_DAMAGE, modifiers: [] }),
  save: ({ sheet }, kind, { tables }) => ({ needed: savesOf(sheet, tables)[kind], modifiers: [] }),
  settle: dieAtZero,
  stats: (figure, scene) =>
    statsFrom({
      Defence: armorClassText(figure, scene),
      Experience: figure.sheet.experience,
      "Normal Human": figure.sheet.normalHuman ? "yes" : undefined,
    }),
  blows,
  afterLevelLoss,
};
