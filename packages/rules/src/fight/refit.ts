import { checkSheet } from "../encounter/creatures.ts";
import { rulesetOf } from "../encounter/rulesets.ts";
import type { Fighter } from "../kit/fighter.ts";
import type { Rules } from "../kit/scene.ts";
import { ACCEPTED, type Verdict } from "./decision.ts";
import type { Fight } from "./fight.ts";
import { listingOf } from "./roster.ts";

/** Whether these fighters' sheets still hold under other options and tables. */
export function checkSheetsUnder(rules: Rules, fighters: readonly Fighter[], fight: Fight): Verdict {
  for (const { id, sheet } of fighters) {
    const fits = checkSheet(
      rulesetOf(fight),
      rules,
      sheet,
      `Under those options, ${listingOf(fight, id).name}'s sheet`,
    );
    if (!fits.ok) return fits;
  }
  return ACCEPTED;
}
