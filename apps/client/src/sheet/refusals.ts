import type { Creature, Result, RulesetDetail } from "@affray/protocol/client";
import { withFieldName } from "../services/results.ts";
import { creatureName } from "./creatures.ts";
import { type Schema, titleOf } from "./schema.ts";

/** Names a refused field as the sheet's form does: "Ork, Skill must be…". */
export function withFieldTitles<T>(result: Result<T>, ruleset: RulesetDetail, lines: Creature[] = []): Result<T> {
  return withFieldName(result, (path) => {
    const steps = path.split(/[.[\]]/).filter(Boolean);
    const line = steps[0] === "combatants" ? lines[Number(steps[1])] : undefined;
    if (!line) return titlesAlong(steps, ruleset).join(", ");
    return [creatureName(ruleset, line), ...titlesAlong(steps.slice(2), ruleset)].join(", ");
  });
}

function titlesAlong(steps: readonly string[], { schemas }: RulesetDetail): string[] {
  return steps.flatMap((step, index) => {
    if (step === "sheet" || step === "options") return [];
    if (/^\d+$/.test(step)) return [`item ${Number(step) + 1}`];
    const parent = steps[index - 1];
    const schema: Schema | undefined = parent === "sheet" || parent === "options" ? schemas[parent] : undefined;
    return [titleOf(step, schema?.properties?.[step])];
  });
}
