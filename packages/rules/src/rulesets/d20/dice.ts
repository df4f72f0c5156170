import { type Dice, dice } from "../../kit/index.ts";
import { memoize } from "./memoize.ts";

/** For dice that a schema has already checked. */
export const diceOf: (text: string) => Dice = memoize(dice);

export const D20_DIE = diceOf("1d20");
