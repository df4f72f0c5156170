import type { Line, Order, Pace, Patch, Policy, Ruling, Seat, View } from "@affray/protocol";
import type { ChoiceRequest } from "../kit/dice-source.ts";
import type { Phrase } from "../kit/phrase.ts";
import type { Board } from "./board.ts";

/**
 * The whole state of a fight but for its seed. It is stored as part of the referee's view, so it is plain JSON, and a
 * change to its shape is a change of the stored format.
 */
export interface Fight {
  format: 1;
  ruleset: string;
  title: string;
  seedHash: string;
  ending: { seed: string; next: string | null } | null;

  // What undo restores.
  board: Board;
  orders: Orders;
  /** By combatant, then by kind of step. */
  lastOrders: Record<string, Orders>;
  undo: Checkpoint | null;

  // What undo never touches.
  roster: Record<string, Listing>;
  /** How many ids each kind of newcomer has used. */
  minted: { player: number; shown: number; hidden: number };
  /** By seat id; the referee's is under `REFEREE`. */
  seats: Record<string, SeatState>;
  showNumbers: boolean;
  pace: Pace;

  /** The open step; 0 before the start. */
  step: number;
  /** The step whose dice it uses: itself, unless an undo kept the dice. */
  diceStep: number;
  /** `held` follows an undo, when even an automatic referee is waited for. */
  referee: "deciding" | "ready" | "held";
  /** Combatants who play on without being waited for, and perhaps `REFEREE`. */
  keepGoing: string[];
  /** Claimed combatants that have a choice to make in this step. */
  choosing: string[];
  clock: Clock | null;
  /** How long the clock has played without anything coming of it. */
  lull: { steps: number; wounds: number; fighting: number };

  work: Work | null;
  pending: { task: RulingTask; label: string }[];
}

/** The referee's view holds the whole fight. */
export function fightIn(view: View): Fight {
  const fight = view.state as Fight | undefined;
  if (fight?.format !== 1) throw new Error(`This version cannot read a fight of format ${fight?.format}`);
  return fight;
}

export const REFEREE = "referee";

type Orders = Record<string, Order>;

/** What the table knows of a combatant, as against what the rules do. It outlives removal, for the sake of undo. */
export interface Listing {
  name: string;
  alias: string | null;
  /** Its number among those of one public name: 0 for one that came alone, null until the public has seen it. */
  ordinal: number | null;
  hidden: boolean;
  player: boolean;
  seat: string | null;
  /** What it was made from, for "more of these". */
  origin: Omit<Line, "side" | "count" | "hidden">;
}

/** What a fight keeps of a seat, which itself belongs to the group. */
export interface SeatState {
  name: string;
  policy: Policy;
  /** Characters that this seat has brought in itself. */
  joined: number;
}

/** Points back into the log. The fight as of that entry has its own checkpoint, so undo can go on as far as the start. */
export interface Checkpoint {
  seq: number;
  /** That entry lacks the order that set the resolution off. */
  orders: Orders;
  label: string;
  /** Null when the public saw nothing of what would be undone. */
  publicLabel: string | null;
}

/** Where an undo would go back to. */
export function checkpointOf({ work, undo }: Fight): Checkpoint | null {
  return work?.checkpoint ?? undo;
}

interface Clock {
  /** What is being timed. The clock starts again when this changes. */
  timing: string;
  dueAt: number | null;
  /** Milliseconds left, while paused. */
  left: number | null;
}

export interface RulingTask {
  type: "ruling";
  ruling: Ruling;
  seat: Seat;
  /** That of the command which made it, so that its dice do not hang on what else was waiting. */
  scope: string;
}

export type Task = { type: "step" } | RulingTask;

/** A resolution or a ruling that has stopped to ask. It holds all that is needed to run it again from the top. */
export interface Work {
  task: Task;
  /** Starts the id of each question. */
  scope: string;
  /** Starts the key of each roll. */
  diceScope: string;
  heading: string;
  /** Who was out of sight when it began. */
  absent: string[];
  /** From the board as far as it has got back to the board as it began. */
  rewind: Patch;
  /** Defaults are kept too, so that a change of policy cannot rewrite the past. */
  answers: Record<string, Answer>;
  /** How many of its happenings have been told. */
  told: number;
  runs: number;
  questions: OpenQuestion[];
  checkpoint: Checkpoint;
}

/** Real dice, a choice, or null for the server's dice. */
export type Answer = readonly number[] | string | null;

export type OpenQuestion = { id: string; combatant: string | null; rule: string; text: Phrase } & (
  | { type: "dice"; sides: readonly number[] }
  | ({ type: "choice" } & Pick<ChoiceRequest, "choices" | "default">)
);
