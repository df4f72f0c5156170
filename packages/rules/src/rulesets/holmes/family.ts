import { rateOf, type Scene } from "../../kit/index.ts";
import {
  add,
  armorClassText,
  armorWorn,
  type Blow,
  band,
  chartTest,
  type Draft,
  dieAtZero,
  type Game,
  hitDiceOf,
  rangeBand,
  savesOf,
  statsFrom,
  type Test,
} from "../d20/index.ts";
import type { Family } from "./types.ts";

/** A human's rate of 12 is 30 feet a round. */
const FEET_FOR_A_RATE_OF_ONE = 2.5;
/** Armour this good is metal, and slows its wearer by a quarter. */
const METAL = 5;

export const AVERAGE_SCORE = 10;

/** The rules that `holmes` and its variant share: all but Strength, damage and the order of the round. */
export const familyGame: Pick<Game<Family>, "speed" | "toHit" | "save" | "settle" | "stats" | "moveFrom"> = {
  speed({ sheet }, scene) {
    if (sheet.move !== undefined) return sheet.move;
    const feet = isShort(sheet) ? 25 : 30;
    return (armorWorn(sheet, scene) ?? Infinity) <= METAL ? Math.floor(feet * 0.75) : feet;
  },
  moveFrom: (move) => (move.unit === "feet a round" ? move.amount : rateOf(move) * FEET_FOR_A_RATE_OF_ONE),
  toHit,
  save({ sheet }, kind, { tables }) {
    const underOneDie = sheet.class === undefined && hitDiceOf(sheet).rank < 1;
    const row = underOneDie ? band(tables.saves.fighter, 0) : savesOf(sheet, tables);
    return { needed: row[kind], modifiers: add([], "sturdy folk", isShort(sheet) ? 2 : 0) };
  },
  settle: dieAtZero,
  stats: (fighter, scene) => statsFrom({ "Armour class": armorClassText(fighter, scene) }),
};

function toHit(blow: Blow<Family>, scene: Scene<Family>): Test {
  const { tables } = scene;
  const test = chartTest(blow, tables, scene);
  if (!blow.missile) return test;
  const range = rangeBand(blow);
  add(test.modifiers, "Dexterity", band(tables.dexterity, blow.by.sheet.dexterity ?? AVERAGE_SCORE).hit);
  add(test.modifiers, `${range} range`, tables.range[range]);
  return test;
}

function isShort({ race }: Draft): boolean {
  return race === "dwarf" || race === "halfling" || race === "gnome";
}
