import { type Dice, dice } from "../../kit/index.ts";
import { memoizeParser } from "./memoize.ts";

/** For dice that a schema has already checked. */
export const diceOf: (text: string) => Dice = memoizeParser(dice);

export const D20_DIE = diceOf("1d20");
