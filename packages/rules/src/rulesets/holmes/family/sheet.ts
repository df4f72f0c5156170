import type { Rules } from "../../../kit/index.ts";
import * as d20 from "../../d20/index.ts";
import { FAMILY_TABLES } from "./tables.ts";

export const familyFields = {
  ...d20.sheetFields({ weapons: d20.WEAPONS, armor: FAMILY_TABLES.armor.value }),
  dexterity: d20.field("Dexterity", "Decides who goes first. Rolled on 3d6 if left out.", d20.Score),
  move: d20.field("Move", "Feet a round. If left out, 30 for a human, and less in metal armour.", d20.Whole(0, 500)),
};

/** What `completeSheet` never leaves out. */
export const completedFields = { hitPoints: d20.HitPoints, dexterity: d20.Score };

/** The types that `holmes` and its variant have in common. */
export interface Family extends d20.D20 {
  sheet: d20.D20["sheet"] & { dexterity: number };
  tables: d20.D20["tables"] & d20.ValuesOf<typeof FAMILY_TABLES>;
}

const ABILITY = d20.diceOf("3d6");

/** A missing Dexterity is rolled here, once, and so stays on the sheet. */
export function completeSheet<D extends d20.Draft>(
  given: D,
  rules: Rules<Family>,
  roll: d20.SheetRoller,
): D & Family["sheet"] {
  const draft = d20.withDefaultWeapon(given);
  const sheet = d20.withHitPoints(draft, d20.diceByClass(draft, rules.tables.hitDie), rules, roll);
  return Object.assign(sheet, { dexterity: sheet.dexterity ?? roll("Dexterity", ABILITY) });
}
