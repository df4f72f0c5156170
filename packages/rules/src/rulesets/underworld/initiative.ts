import { isFighting, say } from "../../kit/index.ts";
import { diceOf, groupByScore } from "../d20/index.ts";
import type { Fighter, Resolution } from "./schemas.ts";

const INITIATIVE = diceOf("1d6");
const FOR_THE_SIDE = say`for the side's initiative`;

/** The sides in order, with those that tie together. A player's character rolls for its side where there is one. */
export function byInitiative(scene: Resolution): string[][] {
  const rollers = new Map<string, Fighter>();
  for (const fighter of scene.fighters) {
    const roller = rollers.get(fighter.side);
    if (isFighting(fighter) && (!roller || (fighter.player && !roller.player))) rollers.set(fighter.side, fighter);
  }
  const sides = [...rollers.keys()];
  if (sides.length < 2) return [sides];
  const rolls = scene.rollAll(
    [...rollers.values()].map((by) => ({ by, rule: "Initiative", dice: INITIATIVE, purpose: FOR_THE_SIDE })),
  );
  return groupByScore(sides, (side) => rolls[sides.indexOf(side)]?.total ?? 0);
}
