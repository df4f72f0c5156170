// The state is stored in the log as one field of the referee's view, so that `evolve` alone rebuilds a fight.
import type { Audience, Event } from "@affray/protocol";
import type { Decided } from "./decide/decision.ts";
import { diff } from "./diff.ts";
import { findRuleset, type Rulesets } from "./encounter/rulesets.ts";
import type { RuledFight } from "./fight/fight.ts";
import { upgrade } from "./fight/upgrade.ts";
import type { Views } from "./views/view.ts";

/** One entry of a fight's log, for each audience, and the views that it leads to. */
export interface Recorded {
  views: Views;
  events: Record<Audience, Event[]>;
}

/** A fight as of one entry, and the stored views that the next entry's patches start from. */
export interface LoadedFight extends RuledFight {
  readonly views: Views;
}

/** Each audience gets its narration, and then the difference between its views before and after. */
export function record({ fight, narration }: Decided, projected: Views, before: Views | undefined): Recorded {
  const views = { referee: Object.assign(projected.referee, { state: fight }), public: projected.public };
  function eventsFor(audience: Audience): Event[] {
    const patch = diff(before?.[audience], views[audience]);
    return patch.length > 0 ? [...narration[audience], { type: "changed", patch }] : narration[audience];
  }
  return { views, events: { referee: eventsFor("referee"), public: eventsFor("public") } };
}

/** Throws for a fight that a later version stored, or whose ruleset is not among these. */
export function loadFight(rulesets: Rulesets, views: Views): LoadedFight {
  const fight = upgrade(views.referee.state);
  if (!fight.ok) throw new Error(fight.refusal.message);
  const ruleset = findRuleset(rulesets, fight.value.ruleset);
  if (!ruleset.ok) throw new Error(ruleset.refusal.message);
  return { ruleset: ruleset.value, fight: fight.value, views };
}
