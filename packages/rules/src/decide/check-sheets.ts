import { checkSheet } from "../encounter/creatures.ts";
import type { RuledFight } from "../fight/fight.ts";
import { rosterEntry } from "../fight/roster.ts";
import type { Fighter } from "../kit/fighter.ts";
import type { Rules } from "../kit/scene.ts";
import { ACCEPTED, type Verdict } from "./decision.ts";

/** Whether these fighters' sheets still hold under other options and tables. */
export function checkSheetsUnder(rules: Rules, fighters: readonly Fighter[], { ruleset, fight }: RuledFight): Verdict {
  for (const { id, sheet } of fighters) {
    const fits = checkSheet(ruleset, rules, sheet, `Under those options, ${rosterEntry(fight, id).name}'s sheet`);
    if (!fits.ok) return fits;
  }
  return ACCEPTED;
}
