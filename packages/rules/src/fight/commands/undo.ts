import { type CommandOf, refused } from "@affray/protocol";
import { plain, say } from "../../kit/phrase.ts";
import { sceneOf, settledBoard } from "../board.ts";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { type Checkpoint, checkpointOf, type Fight, fightIn } from "../fight.ts";
import { listingOf, numberNewcomers } from "../roster.ts";
import { reviewOrders } from "../standing-orders.ts";
import { checkStep } from "./steps.ts";

type Undo = CommandOf<"undo">;

/** The entry whose fight an undo goes back to. */
export function undoTarget(fight: Fight, { to }: Undo): number | undefined {
  return to ?? checkpointOf(fight)?.seq;
}

export function undo(decision: Decision, command: Undo): Verdict {
  const { fight } = decision;
  const current = checkStep(fight, command.step);
  if (!current.ok) return current;
  if (command.to !== undefined) return rewind(decision, command.to, command);

  const waiting = fight.pending.at(-1);
  if (waiting) {
    fight.pending = fight.pending.slice(0, -1);
    decision.tell("Rulings", say`A waiting ruling is withdrawn: ${plain(waiting.label)}.`, "referee");
    return ACCEPTED;
  }

  const checkpoint = checkpointOf(fight);
  if (!checkpoint) return refused("not_now", "There is nothing to undo.");
  const past = { ...pastOf(decision), orders: checkpoint.orders };
  if (checkpoint.publicLabel === null) restoreQuietly(fight, past);
  else restore(fight, past, command);
  tellUndone(decision, checkpoint, command, "takes back");
  return ACCEPTED;
}

function rewind(decision: Decision, to: number, command: Undo): Verdict {
  const { fight, ruleset, circumstances } = decision;
  if (to >= circumstances.seq - 1) return refused("not_now", `Nothing has happened since entry ${to}.`);
  const past = pastOf(decision);
  if (past.step === 0 && fight.step > 0) return refused("not_now", "The start of the fight cannot be undone.");
  restore(fight, past, command);
  const label = fight.step > 0 ? ruleset.step(sceneOf(fight)).heading : `entry ${to}`;
  tellUndone(decision, { seq: to, label, publicLabel: fight.step > 0 ? label : null }, command, "rewinds to");
  return ACCEPTED;
}

function pastOf({ circumstances: { past } }: Decision): Fight {
  if (!past) throw new Error("An undo needs the past view that `pastNeeded` names");
  return fightIn(past);
}

function restore(fight: Fight, past: Fight, { dice }: Undo): void {
  // An order would bring out whoever has been hidden since.
  const hiddenSince = (id: string): boolean => listingOf(fight, id).hidden && !listingOf(past, id).hidden;
  fight.orders = Object.fromEntries(Object.entries(past.orders).filter(([id]) => !hiddenSince(id)));
  fight.lastOrders = past.lastOrders;
  restoreQuietly(fight, past);
  if (fight.step === 0) return;

  fight.diceStep = dice === "same" ? past.diceStep : fight.step;
  fight.referee = "held";
  fight.keepGoing = [];
}

/** Leaves orders, pace and the clock alone, for to disturb them would tell the players of a secret ruling. */
function restoreQuietly(fight: Fight, past: Fight): void {
  fight.board = settledBoard(past);
  fight.undo = past.undo;
  fight.work = null;
  fight.pending = [];
  numberNewcomers(fight);
  if (fight.step > 0) fight.step++;
  reviewOrders(fight);
}

function tellUndone(
  { events }: Decision,
  { seq, label, publicLabel }: Omit<Checkpoint, "orders">,
  { dice = "fresh" }: Undo,
  verb: string,
): void {
  const sentence = (what: string): string =>
    `The referee ${verb} ${what}, ${dice === "same" ? "keeping the same" : "with fresh"} dice.`;
  events.referee.push({ type: "undone", text: sentence(label), to: seq, dice });
  if (publicLabel !== null) events.public.push({ type: "undone", text: sentence(publicLabel), to: seq, dice });
}
