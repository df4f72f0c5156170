import { type Dice, dice } from "../../kit/index.ts";
import { remembered } from "./remembered.ts";

/** For dice that a schema has already checked. */
export const diceOf: (text: string) => Dice = remembered(dice);

export const D20_DIE = diceOf("1d20");
