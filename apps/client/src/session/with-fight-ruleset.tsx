import type { RulesetDetail } from "@affray/protocol/client";
import type { FunctionComponent } from "preact";
import { WithRuleset } from "../ui/with-ruleset.tsx";
import { useFight } from "./fight-context.ts";

/** Gives a form the ruleset of the fight that it is in. */
export function withFightRuleset<P extends object>(Form: FunctionComponent<P & { ruleset: RulesetDetail }>) {
  return (props: P) => (
    <WithRuleset id={useFight().view.ruleset}>{(ruleset) => <Form {...props} ruleset={ruleset} />}</WithRuleset>
  );
}
