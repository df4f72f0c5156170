import type { Seat } from "@affray/protocol";
import { takeDefaults } from "../decide/commands/questions.ts";
import { start } from "../decide/commands/steps.ts";
import { type CommandContext, Decision } from "../decide/decision.ts";
import { resolveStep } from "../decide/work.ts";
import type { RuledFight } from "../fight/fight.ts";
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
  const decision = new Decision(restored, context);
  const { fight } = decision;
  for (const { id } of fight.board.fighters) yield void combatantPrompt(decision, REFEREE, id);
  promptFor(decision, REFEREE);
  if (fight.ending) return;

  // With nobody to ask, work runs to its end.
  fight.seats = {};
  if (fight.work) takeDefaults(decision, fight.work);
  if (fight.step === 0) start(decision);
  for (let step = 0; step < STEPS; step++) {
    yield;
    resolveStep(decision);
    project(decision);
  }
}
