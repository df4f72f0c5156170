import { isFighting, say } from "../../kit/index.ts";
import { diceOf, ranked } from "../d20/index.ts";
import type { Fighter, Resolution } from "./types.ts";

const INITIATIVE = diceOf("1d6");
const FOR_THE_SIDE = say`for the side's initiative`;

/** The sides in order, with those that tie together. A player's character throws for its side where there is one. */
export function byInitiative(scene: Resolution): string[][] {
  const callers = new Map<string, Fighter>();
  for (const fighter of scene.fighters) {
    const caller = callers.get(fighter.side);
    if (isFighting(fighter) && (!caller || (fighter.player && !caller.player))) callers.set(fighter.side, fighter);
  }
  const sides = [...callers.keys()];
  if (sides.length < 2) return [sides];
  const rolls = scene.rollAll(
    [...callers.values()].map((by) => ({ by, rule: "Initiative", dice: INITIATIVE, purpose: FOR_THE_SIDE })),
  );
  return ranked(sides, (side) => rolls[sides.indexOf(side)]?.total ?? 0);
}
