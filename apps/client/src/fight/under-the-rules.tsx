import type { RulesetDetail } from "@affray/protocol/client";
import type { FunctionComponent } from "preact";
import { WithRuleset } from "../app/ruleset.tsx";
import { useTable } from "./table.ts";

/** Gives a form the ruleset of the fight that it is in. */
export function underTheRules<P extends object>(Form: FunctionComponent<P & { ruleset: RulesetDetail }>) {
  return (props: P) => (
    <WithRuleset id={useTable().view.ruleset}>{(ruleset) => <Form {...props} ruleset={ruleset} />}</WithRuleset>
  );
}
