import { say, secret } from "../../kit/index.ts";
import { hitDiceOf, hitDiceText, levelOf } from "./hit-dice.ts";
import type { Figure, Game, Round } from "./types.ts";

/** Takes one level, or one Hit Die, off the sheet itself, so that charts, saves and spells all follow. */
export function drainLevel(game: Game, figure: Figure, scene: Round): void {
  const { sheet } = figure;
  const level = Math.max(0, levelOf(sheet) - 1);
  const gained = sheet.hitPointsByLevel?.[level] ?? Math.round(sheet.hitPoints / (level + 1));
  // Whoever loses its last level dies of that, and keeps a sheet that the referee can still read and edit.
  const hitPoints = level === 0 ? sheet.hitPoints : Math.max(1, sheet.hitPoints - gained);
  if (sheet.class === undefined) {
    if (level > 0) figure.sheet = { ...sheet, hitPoints, hitDice: hitDiceText(level, hitDiceOf(sheet).plus) };
  } else figure.sheet = { ...sheet, hitPoints, level };

  const now = sheet.class === undefined ? `${level} Hit ${level === 1 ? "Die" : "Dice"}` : `level ${level}`;
  const lost = sheet.hitPoints - hitPoints;
  const points = lost > 0 ? ` and ${lost} hit ${lost === 1 ? "point" : "points"}` : "";
  scene.tell("Level loss", say`${figure} loses a level${secret(figure, `${points}, and is down to ${now}`, "")}.`);
  if (sheet.class !== undefined) game.afterLevelLoss?.(figure, scene);
  if (level === 0) scene.become(figure, "dead", "Level loss", say`${figure} is drained of all life.`);
  else game.settle(figure, scene);
}
