import { LIMITS, type View } from "@affray/protocol";
import { isFighting } from "../kit/fighter.ts";
import { plain } from "../kit/phrase.ts";
import { sidesFighting } from "../kit/scene.ts";
import type { Decision } from "./decision.ts";
import { type Fight, REFEREE } from "./fight.ts";
import { isInSight, playerOf } from "./roster.ts";

/** Steps that the clock may play without a fresh wound or a fall, before it decides that the fight is getting nowhere. */
const LONGEST_LULL = 100;

/** Pacing goes by what the public can see, so that a lurker changes nothing about it. */
export function hasFoesInSight(fight: Fight): boolean {
  return sidesFighting(fight.board.fighters.filter(({ id }) => isInSight(fight, id))).length > 1;
}

export function whoIsAwaited(fight: Fight): View["waiting"] {
  if (fight.ending) return { referee: false, combatants: [] };
  if (fight.step === 0) return { referee: true, combatants: [] };
  if (fight.work) {
    const asked = fight.work.questions.map(({ combatant }) =>
      combatant && playerOf(fight, combatant) ? combatant : null,
    );
    return { referee: asked.includes(null), combatants: [...new Set(asked.filter((id) => id !== null))] };
  }

  const { waitFor } = fight.pace;
  const automatic = waitFor !== "everyone" || fight.keepGoing.includes(REFEREE);
  const undecided = (id: string): boolean => !fight.orders[id] && !fight.keepGoing.includes(id);
  return {
    referee: fight.referee === "held" || (fight.referee === "deciding" && !(automatic && hasFoesInSight(fight))),
    combatants: waitFor === "nobody" ? [] : fight.choosing.filter(undecided),
  };
}

export function awaitsAnyone(fight: Fight): boolean {
  const { referee, combatants } = whoIsAwaited(fight);
  return referee || combatants.length > 0;
}

/** Sets the clock to suit the fight as it now stands. A clock that is timing the same thing runs on. */
export function windClock({ fight, circumstances: { now, seq } }: Decision): void {
  const wanted = seq < LIMITS.entriesPerFight ? timeAllowed(fight) : undefined;
  if (!wanted) {
    fight.clock = null;
    return;
  }
  const timing = `${wanted.what}/${wanted.seconds}`;
  const running = fight.clock?.timing === timing ? fight.clock : undefined;
  const dueAt = running?.dueAt ?? now + (running?.left ?? Math.round(wanted.seconds * 1000));
  fight.clock = fight.pace.paused
    ? { timing, dueAt: null, left: Math.max(0, dueAt - now) }
    : { timing, dueAt, left: null };
}

function timeAllowed(fight: Fight): { what: string; seconds: number } | undefined {
  const { step, diceStep, work, pace } = fight;
  if (step === 0 || fight.ending) return undefined;
  const unattended = work ? pace.waitFor === "nobody" : !awaitsAnyone(fight);
  // By `diceStep`, which the undo of a secret ruling leaves as it is.
  const what = work ? `${work.scope}/questions/${work.runs}` : `step:${diceStep}`;
  if (unattended) return { what, seconds: pace.secondsPerStep };
  if (pace.deadlineSeconds === null) return undefined;
  return work || (fight.referee !== "held" && hasFoesInSight(fight))
    ? { what, seconds: pace.deadlineSeconds }
    : undefined;
}

/** Counts a step that the clock played. Wounds must reach a new height, or a troll could heal for ever. */
export function watchForLull(decision: Decision): void {
  const { fight } = decision;
  const now = freshLull(fight);
  const progress = now.wounds > fight.lull.wounds || now.fighting !== fight.lull.fighting;
  fight.lull = progress ? now : { ...fight.lull, steps: fight.lull.steps + 1 };
  if (fight.lull.steps < LONGEST_LULL) return;
  fight.lull = now;
  fight.pace = { ...fight.pace, paused: true };
  decision.tell("Pace", plain("The fight is getting nowhere, so automatic play is paused."));
}

export function freshLull(fight: Fight): Fight["lull"] {
  const seen = fight.board.fighters.filter(({ id }) => isInSight(fight, id));
  return {
    steps: 0,
    wounds: seen.reduce((sum, { wounds }) => sum + wounds, 0),
    fighting: seen.filter(isFighting).length,
  };
}
