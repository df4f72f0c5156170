import type { Creature, Refusal, Result, RulesetDetail } from "@affray/protocol/client";
import { creatureName } from "./creatures.ts";
import type { Schema } from "./schema.ts";
import { titleOf } from "./schema.ts";

const FIELD_PATH = /^(?:encounter|command)\.(?:combatants\[(\d+)\]\.?)?([^\s:]*)/;

/** A refusal starts with its field's path. This puts that in the form's own words: "Ork, Skill must be…". */
export function inWords<T>(result: Result<T>, ruleset: RulesetDetail, lines: readonly Creature[] = []): Result<T> {
  if (result.ok) return result;
  const message = result.refusal.message.replace(FIELD_PATH, (_, index: string | undefined, path: string) => {
    const line = index === undefined ? undefined : lines[Number(index)];
    return [...(line ? [creatureName(ruleset, line)] : []), ...titlesAlong(path, ruleset)].join(", ");
  });
  const refusal: Refusal = { ...result.refusal, message };
  return { ok: false, refusal };
}

function titlesAlong(path: string, { schemas }: RulesetDetail): string[] {
  const steps = path.split(/[.[\]]/).filter(Boolean);
  return steps.flatMap((step, index) => {
    if (step === "sheet" || step === "options") return [];
    if (/^\d+$/.test(step)) return [`item ${Number(step) + 1}`];
    const parent = steps[index - 1];
    const schema: Schema | undefined = parent === "sheet" || parent === "options" ? schemas[parent] : undefined;
    return [titleOf(step, schema?.properties?.[step])];
  });
}
