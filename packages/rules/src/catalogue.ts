import { ok, type Result, type RulesetDetail, type RulesetSummary, type Stat } from "@affray/protocol";
import { bestiaryId, enlist } from "./encounter/creatures.ts";
import { defaultsOf } from "./encounter/options.ts";
import { findRuleset } from "./encounter/rulesets.ts";
import { meanOf } from "./kit/dice.ts";
import type { Beast, Ruleset } from "./kit/ruleset.ts";
import { Scene } from "./kit/scene.ts";
import { RULESETS } from "./rulesets/index.ts";

export function listRulesets(): RulesetSummary[] {
  return RULESETS.map(({ id, title }) => ({ id, title }));
}

export function describeRuleset(id: string): Result<RulesetDetail> {
  const found = findRuleset(id);
  if (!found.ok) return found;
  const ruleset = found.value;
  const { options, tables, schema } = defaultsOf(ruleset);
  return ok({
    id,
    title: ruleset.title,
    credit: ruleset.credit,
    schemas: { sheet: ruleset.sheetSchema, options: schema },
    options: { ...options },
    tables: { ...tables },
    topics: [...ruleset.topics],
    bestiary: ruleset.bestiary.map((beast) => ({
      id: bestiaryId(beast),
      ...beast,
      stats: averageStats(ruleset, beast),
    })),
  });
}

function averageStats(ruleset: Ruleset, { name, sheet }: Beast): Stat[] {
  const rules = defaultsOf(ruleset);
  const identity = { id: "specimen", side: "", player: false };
  const fighter = enlist(ruleset, rules, { name, draft: sheet, wounds: 0 }, identity, (_, dice) =>
    Math.round(meanOf(dice)),
  );
  const scene = new Scene(rules, { fighters: [fighter], field: ruleset.freshField(rules), round: 1 });
  return [{ label: "Hit points", value: String(fighter.sheet.hitPoints) }, ...ruleset.describe(fighter, scene).stats];
}
