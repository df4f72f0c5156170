import type { Dice, Rules } from "../../kit/index.ts";
import { type Draft, diceByClass, diceOf, equipped, withHitPoints } from "../d20/index.ts";
import type { Family } from "./types.ts";

const ABILITY = diceOf("3d6");

/** A missing Dexterity is rolled here, once, and so stays on the sheet. */
export function complete<D extends Draft>(
  given: D,
  rules: Rules<Family>,
  roll: (rule: string, dice: Dice) => number,
): D & Family["sheet"] {
  const sheet = withHitPoints(equipped(given), (draft) => diceByClass(draft, rules.tables.hitDie), rules, roll);
  return Object.assign(sheet, { dexterity: sheet.dexterity ?? roll("Dexterity", ABILITY) });
}
