import type { Combatant, Condition } from "@affray/protocol/client";

export function conditionText({ name, rounds }: Condition): string {
  return rounds ? `${name} (${rounds})` : name;
}

/** All that is worth a mark on its token. */
export function marksOf({ tags, conditions, hidden }: Combatant): string[] {
  return [...(hidden ? ["hidden"] : []), ...tags, ...conditions.map(conditionText)];
}
