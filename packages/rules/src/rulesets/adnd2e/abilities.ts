import type { Rules } from "../../kit/index.ts";
import { band, classOf, hitDiceOf, levelOf } from "../d20/index.ts";
import type { Adnd, Draft, Figure } from "./kit.ts";
import { sizeOf } from "./sizes.ts";

export const AVERAGE_SCORE = 10;

export function strengthOf(figure: Figure, { tables }: Rules<Adnd>): number {
  const { strength, class: name } = figure.sheet;
  return strength ?? (name === undefined ? tables.sizes[sizeOf(figure)].strength : AVERAGE_SCORE);
}

export function strengthBonus(figure: Figure, rules: Rules<Adnd>): { hit: number; damage: number } {
  const percentile = percentileOf(figure.sheet);
  if (percentile !== undefined) return band(rules.tables.exceptionalStrength, percentile);
  return band(rules.tables.strength, strengthOf(figure, rules));
}

/** Exceptional Strength, where it counts. */
export function percentileOf(sheet: Draft): number | undefined {
  return sheet.strength === 18 && classOf(sheet) === "fighter" ? sheet.exceptionalStrength : undefined;
}

export function dexterityBonus({ sheet }: Figure, { tables }: Rules<Adnd>): { reaction: number; armorClass: number } {
  return band(tables.dexterity, sheet.dexterity ?? AVERAGE_SCORE);
}

export function thac0Of({ sheet }: Figure, { tables }: Rules<Adnd>): number {
  if (sheet.thac0 !== undefined) return sheet.thac0;
  const name = classOf(sheet);
  if (!name) return band(tables.creatureThac0, standingOf(sheet) + (hitDiceOf(sheet).plus >= 3 ? 1 : 0)).thac0;
  const { first, points, levels } = tables.classThac0[name];
  return first - points * Math.floor(Math.max(0, levelOf(sheet) - 1) / levels);
}

/** A creature saves as a warrior. */
export function savesOf({ sheet }: Figure, { tables }: Rules<Adnd>) {
  return band(tables.saves[classOf(sheet) ?? "fighter"], standingOf(sheet));
}

/** The place of its level's column in the saving throw table, counted from level 1. */
export function saveColumnOf({ sheet }: Figure, { tables }: Rules<Adnd>): number {
  const level = standingOf(sheet);
  return tables.saves[classOf(sheet) ?? "fighter"].filter(({ from }) => from >= 1 && from <= level).length;
}

/** A level, or whole Hit Dice, of which 1-1 is none. */
export function standingOf(sheet: Draft): number {
  return sheet.class === undefined && hitDiceOf(sheet).rank < 1 ? 0 : levelOf(sheet);
}
