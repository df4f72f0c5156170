import type { Creature, RulesetDetail } from "@affray/protocol/client";
import type { Fields } from "./schema.ts";

export type BestiaryEntry = RulesetDetail["bestiary"][number];

export function bestiaryEntryOf({ bestiary }: RulesetDetail, { from }: Creature): BestiaryEntry | undefined {
  return bestiary.find(({ id }) => id === from);
}

export function creatureName(ruleset: RulesetDetail, creature: Creature): string {
  return creature.name ?? bestiaryEntryOf(ruleset, creature)?.name ?? creature.from ?? "Combatant";
}

/** What a creature changes in its bestiary sheet. Its `hp` is short for the sheet's `hitPoints`. */
export function overridesOf({ sheet, hp }: Creature): Fields {
  return { ...sheet, ...(hp && { hitPoints: hp }) };
}
