import type { Creature, Refusal, Result, RulesetDetail } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { server } from "../app/server.ts";
import { Awaited } from "../ui/awaited.tsx";
import { type Fields, type Schema, titleOf } from "./schema.ts";

export type Beast = RulesetDetail["bestiary"][number];

const fetched = new Map<string, Result<RulesetDetail>>();

async function loadRuleset(id: string): Promise<Result<RulesetDetail>> {
  const result = fetched.get(id) ?? (await server().ruleset(id));
  if (result.ok) fetched.set(id, result);
  return result;
}

export function WithRuleset({ id, children }: { id: string; children: (ruleset: RulesetDetail) => ComponentChildren }) {
  return (
    <Awaited key={id} load={() => loadRuleset(id)}>
      {children}
    </Awaited>
  );
}

export function beastOf({ bestiary }: RulesetDetail, { from }: Creature): Beast | undefined {
  return bestiary.find(({ id }) => id === from);
}

export function creatureName(ruleset: RulesetDetail, creature: Creature): string {
  return creature.name ?? beastOf(ruleset, creature)?.name ?? creature.from ?? "Combatant";
}

/** What a creature changes in its bestiary sheet. Its `hp` is short for the sheet's `hitPoints`. */
export function overridesOf({ sheet, hp }: Creature): Fields {
  return { ...sheet, ...(hp && { hitPoints: hp }) };
}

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
