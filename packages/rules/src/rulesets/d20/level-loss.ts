import { say, secret } from "../../kit/index.ts";
import { hitDiceOf, hitDiceText, levelOf } from "./hit-dice.ts";
import type { Figure, Game, Round, Sheet } from "./types.ts";

/** Takes one level, or one Hit Die, off the sheet itself, so that charts, saves and spells all follow. */
export function drainLevel(game: Game, figure: Figure, scene: Round): void {
  const { sheet } = figure;
  const level = Math.max(0, levelOf(sheet) - 1);
  const gained = sheet.hitPointsByLevel?.[level] ?? Math.round(sheet.hitPoints / (level + 1));
  // Whoever loses its last level dies of that, and keeps a sheet that the referee can still read and edit.
  const hitPoints = level === 0 ? sheet.hitPoints : Math.max(1, sheet.hitPoints - gained);
  if (sheet.class === undefined) {
    if (level > 0) figure.sheet = { ...sheet, hitPoints, hitDice: hitDiceText(level, hitDiceOf(sheet).plus) };
  } else {
    const lower: Sheet = { ...sheet, hitPoints, level };
    figure.sheet = game.afterLevelLoss?.(lower, scene) ?? lower;
  }

  const now = sheet.class === undefined ? `${level} Hit Dice` : `level ${level}`;
  scene.tell("Level loss", say`${figure} loses a level${secret(figure, `, and is down to ${now}`, "")}.`);
  if (level === 0) scene.become(figure, "dead", "Level loss", say`${figure} is drained of all life.`);
  else game.settle(figure, scene);
}
