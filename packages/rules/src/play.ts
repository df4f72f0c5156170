import { type Command, ok, type Result, type Seat } from "@affray/protocol";
import { timeSet } from "./decide/clock.ts";
import { decide, type ServerCommand } from "./decide/decide.ts";
import type { CommandContext, Decided } from "./decide/decision.ts";
import { type Opening, open, openNext } from "./decide/opening.ts";
import type { Rulesets } from "./encounter/rulesets.ts";
import { checkpointOf, type RuledFight } from "./fight/fight.ts";
import { type LoadedFight, type Recorded, record } from "./storage.ts";
import { project, type Views } from "./views/view.ts";

/** Entry 1 of a new fight. */
export function openFight(rulesets: Rulesets, encounter: unknown, opening: Opening): Result<Recorded> {
  return toEntry(open(rulesets, encounter, opening));
}

/** Entry 1 of the fight that follows `previous`. */
export function openNextFight(previous: RuledFight, next: unknown, opening: Opening): Result<Recorded> {
  return toEntry(openNext(previous, next, opening));
}

/** Plays a command that has passed its schema. Pure: the same arguments give the same entry, and none is changed. */
export function play(
  before: LoadedFight,
  actor: Seat | "server",
  command: Command | ServerCommand,
  context: CommandContext,
): Result<Recorded> {
  return toEntry(decide(before, actor, command, context), before.views);
}

function toEntry(decided: Result<Decided>, before?: Views): Result<Recorded> {
  if (!decided.ok) return decided;
  const views = project(decided.value);
  return ok(record(decided.value, views, before));
}

/** The entry whose fight `play` must be given as `past`. It may be beyond the head, and is then refused. */
export function pastNeeded({ fight }: RuledFight, command: Command | ServerCommand): number | undefined {
  return command.type === "undo" ? (command.to ?? checkpointOf(fight)?.seq) : undefined;
}

export interface Due {
  at: number;
  setAt: number;
  id: string;
  command: ServerCommand;
}

/** What the clock will do, and when. Every node arrives at the same id, so that only one of them succeeds. */
export function dueCommand({ fight }: RuledFight): Due | undefined {
  const { clock, step, work } = fight;
  if (!clock || clock.dueAt === null) return undefined;
  const id = `due:${work?.scope ?? `step:${step}`}:${work?.runs ?? 0}:${clock.dueAt}`;
  return { at: clock.dueAt, setAt: timeSet(fight, clock.dueAt), id, command: { type: "expire", dueAt: clock.dueAt } };
}
