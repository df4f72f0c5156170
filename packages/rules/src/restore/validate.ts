import { applyUntrusted, check, ok, type Patch, type Result, refused, type View } from "@affray/protocol";
import { findRuleset, type Rulesets } from "../encounter/rulesets.ts";
import type { Board } from "../fight/board.ts";
import { type Fight, fightSchema } from "../fight/fight.ts";
import { upgrade } from "../fight/upgrade.ts";
import { memoize } from "../kit/memoize.ts";

const LONGEST_REWIND = 20_000;

/** A schema is compiled once for each object. */
const schemaFor = memoize(fightSchema);

/**
 * Checks the state in a referee's view that came from outside, before the rules may trust it. An undo can bring back any
 * entry's board, so every view of a log has to pass. The parts that it shares with `before`, which has, are skipped.
 */
export function validateState(rulesets: Rulesets, view: View, before?: Fight): Result<Fight> {
  const ruleset = findRuleset(rulesets, view.ruleset);
  if (!ruleset.ok) return ruleset;
  const upgraded = upgrade(view.state);
  if (!upgraded.ok) return upgraded;
  const fight = upgraded.value;

  const parts = schemaFor(ruleset.value).properties;
  for (const part of Object.keys(parts) as (keyof Fight)[]) {
    if (before?.ruleset === view.ruleset && fight[part] === before[part]) continue;
    const checked = check(parts[part], fight[part], `state.${part}`);
    if (!checked.ok) return checked;
  }
  if (fight.seedHash !== view.seedHash || fight.ending?.seed !== view.seed) {
    return refused("invalid", "The view disagrees with its own state.");
  }

  const listed = checkListed(fight.board, fight);
  if (!listed.ok || !fight.work) return listed;
  const rewound = rewind(fight.board, fight.work.rewind);
  const earlier = rewound.ok ? check(parts.board, rewound.value, "state.board") : rewound;
  return earlier.ok ? checkListed(earlier.value, fight) : earlier;
}

function rewind(board: unknown, patch: Patch): Result<unknown> {
  if (patch.length > LONGEST_REWIND) return refused("invalid", "state.work.rewind is too long.");
  return patch.reduce((result, operation) => (result.ok ? applyUntrusted(result.value, operation) : result), ok(board));
}

function checkListed({ fighters }: Board, fight: Fight): Result<Fight> {
  const unplaced = new Set(Object.keys(fight.roster));
  const stray = fighters.findIndex(({ id }) => !unplaced.delete(id));
  if (stray < 0) return ok(fight);
  return refused("invalid", `state.board.fighters[${stray}] is not on the roster exactly once.`);
}
