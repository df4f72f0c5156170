import type { Order, Rank } from "@affray/protocol";
import type * as kit from "../../kit/index.ts";
import type { Options } from "./options.ts";
import type { Draft, Sheet } from "./sheet.ts";
import type { Tables } from "./tables.ts";

export interface Mls {
  draft: Draft;
  sheet: Sheet;
  state: State;
  sceneState: Field;
  options: Options;
  tables: Tables;
}

export type Fighter = kit.Fighter<Mls>;
export type Rules = kit.Rules<Mls>;
export type Scene = kit.Scene<Mls>;
export type Resolution = kit.Resolution<Mls>;
export type OrderOf = (fighter: Fighter) => Order;

export interface Field {
  /** From 1. The approach, before the sides meet, is turn 0. */
  turn: number;
  /** Rounds left in the turn, the open one and any extra ones included. 0 while the turn's start is open. */
  left: number;
}

/** Where one hand weapon is, and how much parrying has worn it. */
export interface Carried {
  place: "in hand" | "stowed" | "dropped" | "knocked away" | "out of reach" | "broken";
  wear: number;
}

export interface State {
  rank: Rank;
  /** The foes within reach for this turn. */
  engaged: string[];
  /** Whom it last attacked or shot at. */
  target: string | null;
  /** Who rides it. */
  rider: string | null;
  surrounded: boolean;
  reeling: boolean;
  /** Its passion, if it has one, is not inflamed. */
  calm: boolean;

  /** The sheet's `weapons`, then its `offHand`. */
  weapons: Carried[];
  shieldWear: number;
  /** Foes who have got past its weapon's point, and so cannot be fended off. */
  closed: string[];
  holding: { victim: string; limbs: number } | null;
  heldBy: string | null;

  /** Whom it will shoot at unless ordered otherwise. */
  mark: string | null;
  /** Whether it has had anyone to shoot at this turn. */
  sawMark: boolean;
  /** Rounds of loading before the next shot. */
  toLoad: number;
  shotsSpent: number;
  missileBroken: boolean;

  /** The turn in which it was poisoned. */
  poisonedIn: number | null;
  tending: { patient: string; potion: boolean } | null;
  /** It has had first aid since its last wound. */
  treated: boolean;
  potionsSpent: number;
}
