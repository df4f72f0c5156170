import { ok, type Seat } from "@affray/protocol";
import { takeDefaults } from "../decide/commands/questions.ts";
import { start } from "../decide/commands/steps.ts";
import { type CommandContext, Decision } from "../decide/decision.ts";
import { resolveStep } from "../decide/work.ts";
import type { RuledFight } from "../fight/fight.ts";
import { withinBudget } from "../kit/work-budget.ts";
import { combatantPrompt, promptFor } from "../views/prompt.ts";
import { project } from "../views/view.ts";

const REFEREE: Seat = { id: "referee", role: "referee", name: "Referee" };

/** In MLS, the first of them may be only the start of a turn. */
const STEPS = 2;

/**
 * Makes a fight's prompts and plays it a little further, on a copy, so that what would trip the rules later throws now.
 * It yields after each piece of work, for a large fight takes a while.
 */
export function* dryRun(restored: RuledFight, context: CommandContext): Generator<void> {
  let decision = new Decision(restored, context);
  const { fight } = decision;
  for (const { id } of fight.board.fighters) yield void combatantPrompt(decision, REFEREE, id);
  promptFor(decision, REFEREE);
  if (fight.ending) return;

  // With nobody to ask, work runs to its end.
  fight.seats = {};
  for (let step = 0; step < STEPS; step++) {
    yield;
    // A step that is too much to play is no fault of the file's. The referee can cut it down here as well as there.
    const played = withinBudget(() => ok(playStep(new Decision(decision, context))));
    if (!played.ok) return;
    decision = played.value;
  }
}

function playStep(decision: Decision): Decision {
  const { work, step } = decision.fight;
  if (work) takeDefaults(decision, work);
  if (step === 0) start(decision);
  resolveStep(decision);
  project(decision);
  return decision;
}
