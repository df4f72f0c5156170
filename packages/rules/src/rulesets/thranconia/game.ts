import { add, band, diceOf, type Game } from "../d20/index.ts";
import { AVERAGE_SCORE, familyGame } from "../holmes/family.ts";
import { unmark } from "./marks.ts";
import { join } from "./pairs.ts";
import type { Thranconia } from "./types.ts";

export const game: Game<Thranconia> = {
  ...familyGame,
  damage({ by, arm, missile }, { tables }) {
    const weapon = arm.weapon === undefined ? undefined : tables.weapons[arm.weapon];
    const weight = weapon?.weight ?? "normal";
    const byWeight = tables.damage[weight === "normal" && arm.twoHanded && !missile ? "normalInTwoHands" : weight];
    const strength = missile ? 0 : band(tables.strength, by.sheet.strength ?? AVERAGE_SCORE).damage;
    return { dice: arm.dice ?? diceOf(weapon?.damage ?? byWeight), modifiers: add([], "Strength", strength) };
  },
  beforeRoll({ by, target, missile }, { round }) {
    if (!missile) join(by, target, round);
    unmark(by, "undetected");
    unmark(target, "undetected");
    return [];
  },
};
