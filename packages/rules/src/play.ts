import {
  type Audience,
  type CombatantPrompt,
  type Command,
  type Event,
  ok,
  type Prompt,
  type Result,
  type Seat,
} from "@affray/protocol";
import { undoTarget } from "./fight/commands/undo.ts";
import { decide, type ServerCommand } from "./fight/decide.ts";
import { type CommandContext, Decision } from "./fight/decision.ts";
import { diff } from "./fight/diff.ts";
import { fightIn } from "./fight/fight.ts";
import { type Opening, open, openNext } from "./fight/opening.ts";
import { onePromptOf, promptOf } from "./views/prompt.ts";
import { type Views, viewsOf } from "./views/view.ts";

/** One entry of a fight's log, for each audience, and the views that it leads to. */
export interface Recorded {
  views: Views;
  events: Record<Audience, Event[]>;
}

/** Entry 1 of a new fight. */
export function openFight(encounter: unknown, opening: Opening): Result<Recorded> {
  const decision = open(encounter, opening);
  return decision.ok ? ok(record(decision.value)) : decision;
}

/** Entry 1 of the fight that follows `previous`. */
export function openNextFight(previous: Views, next: unknown, opening: Opening): Result<Recorded> {
  const decision = openNext(fightIn(previous.referee), next, opening);
  return decision.ok ? ok(record(decision.value)) : decision;
}

/** Decides a command that has passed its schema. Pure: the same arguments give the same entry, and none is changed. */
export function play(
  views: Views,
  actor: Seat | "server",
  command: Command | ServerCommand,
  circumstances: CommandContext,
): Result<Recorded> {
  const decision = new Decision(fightIn(views.referee), circumstances);
  const verdict = decide(decision, actor, command);
  return verdict.ok ? ok(record(decision, views)) : verdict;
}

/** The entry whose referee's view `play` must be given as `past`. It may be beyond the head, and is then refused. */
export function pastNeeded(views: Views, command: Command | ServerCommand): number | undefined {
  return command.type === "undo" ? undoTarget(fightIn(views.referee), command) : undefined;
}

/** What the clock will do, and when. Every node arrives at the same id, so that only one of them succeeds. */
export function dueCommand(views: Views): { at: number; id: string; command: ServerCommand } | undefined {
  const { clock, step, work } = fightIn(views.referee);
  if (!clock || clock.dueAt === null) return undefined;
  const id = `due:${work?.scope ?? `step:${step}`}:${work?.runs ?? 0}:${clock.dueAt}`;
  return { at: clock.dueAt, id, command: { type: "expire", dueAt: clock.dueAt } };
}

export function promptFor(views: Views, seat: Seat): Prompt {
  return promptOf(fightIn(views.referee), seat);
}

export function combatantPrompt(views: Views, seat: Seat, id: string): Result<CombatantPrompt> {
  return onePromptOf(fightIn(views.referee), seat, id);
}

/** Each audience gets its narration, and then the difference between its views before and after. */
function record({ fight, events }: Decision, before?: Views): Recorded {
  const views = viewsOf(fight);
  for (const audience of ["referee", "public"] as const) {
    const patch = diff(before?.[audience], views[audience]);
    if (patch.length > 0) events[audience].push({ type: "changed", patch });
  }
  return { views, events };
}
