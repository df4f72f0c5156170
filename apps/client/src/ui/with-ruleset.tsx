import type { Result, RulesetDetail } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { server } from "../services/server.ts";
import { Fetched } from "./request-controls.tsx";

const fetched = new Map<string, Result<RulesetDetail>>();

async function loadRuleset(id: string): Promise<Result<RulesetDetail>> {
  const result = fetched.get(id) ?? (await server().ruleset(id));
  if (result.ok) fetched.set(id, result);
  return result;
}

export function WithRuleset({ id, children }: { id: string; children: (ruleset: RulesetDetail) => ComponentChildren }) {
  return (
    <Fetched key={id} load={() => loadRuleset(id)}>
      {children}
    </Fetched>
  );
}
