import type { Seat, View } from "@affray/protocol";
import { takeDefaults } from "../fight/commands/questions.ts";
import { start } from "../fight/commands/steps.ts";
import { type CommandContext, Decision } from "../fight/decision.ts";
import { fightIn } from "../fight/fight.ts";
import { resolveStep } from "../fight/work.ts";
import { onePromptOf, promptOf } from "../views/prompt.ts";
import { viewsOf } from "../views/view.ts";

const REFEREE: Seat = { id: "referee", role: "referee", name: "Referee" };

/** In MLS, the first of them may be only the start of a turn. */
const STEPS = 2;

/**
 * Makes a fight's prompts and plays it a little further, on a copy, so that what would trip the rules later throws now.
 * It yields after each piece of work, for a large fight takes a while.
 */
export function* tryOut(view: View, circumstances: CommandContext): Generator<void> {
  const decision = new Decision(fightIn(view), circumstances);
  const { fight } = decision;
  promptOf(fight, REFEREE);
  for (const { id } of fight.board.fighters) yield void onePromptOf(fight, REFEREE, id);
  if (fight.ending) return;

  // With nobody to ask, work runs to its end.
  fight.seats = {};
  if (fight.work) takeDefaults(decision, fight.work);
  if (fight.step === 0) start(decision);
  for (let step = 0; step < STEPS; step++) {
    yield;
    resolveStep(decision);
    viewsOf(fight);
  }
}
