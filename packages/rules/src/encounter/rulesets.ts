import { ok, type Result, refused } from "@affray/protocol";
import type { Ruleset } from "../kit/index.ts";
import { RULESETS } from "../rulesets/index.ts";

export function findRuleset(id: string): Result<Ruleset> {
  const ruleset = RULESETS.find((ruleset) => ruleset.id === id);
  if (ruleset) return ok(ruleset);
  return refused("not_found", `There is no ruleset "${id}". Choose from: ${RULESETS.map(({ id }) => id).join(", ")}.`);
}

/** The ruleset of a fight that exists. */
export function rulesetOf(fight: { ruleset: string }): Ruleset {
  const found = findRuleset(fight.ruleset);
  if (!found.ok) throw new Error(found.refusal.message);
  return found.value;
}
