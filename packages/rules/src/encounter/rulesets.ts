import { ok, type Result, refused } from "@affray/protocol";
import type { Ruleset } from "../kit/index.ts";

/** The games that a program offers. Whoever starts the program chooses them. */
export type Rulesets = readonly Ruleset[];

export function findRuleset(rulesets: Rulesets, id: string): Result<Ruleset> {
  const ruleset = rulesets.find((ruleset) => ruleset.id === id);
  if (ruleset) return ok(ruleset);
  return refused("not_found", `There is no ruleset "${id}". Choose from: ${rulesets.map(({ id }) => id).join(", ")}.`);
}
