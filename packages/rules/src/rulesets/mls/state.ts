import { Count, Exact, Nullable, OneOf, Rank } from "@affray/protocol";
import { type Static, Type } from "@sinclair/typebox";
import { FighterId, FighterIds, Lot } from "../../kit/index.ts";

const Flag = Type.Boolean();

/** Each bound below is the most that a sheet, an option or a table allows. */
const upTo = (maximum: number) => Type.Integer({ minimum: 0, maximum });

export const SceneState = Exact({
  /** From 1. The approach, before the sides meet, is turn 0. */
  turn: Count,
  /** Rounds left in the turn, the open one and any extra ones included. 0 while the turn's start is open. */
  left: upTo(20),
});
export type SceneState = Static<typeof SceneState>;

/** Where one hand weapon is, and how much parrying has worn it. */
const WeaponState = Exact({
  place: OneOf(["in hand", "stowed", "dropped", "knocked away", "out of reach", "broken"]),
  wear: upTo(100),
});
export type WeaponState = Static<typeof WeaponState>;

export const State = Exact({
  /** Drawn as it is placed, and 0 until then. */
  lot: Lot,
  rank: Rank,
  /** The foes within reach for this turn. */
  engaged: FighterIds,
  /** Whom it last attacked or shot at. */
  target: Nullable(FighterId),
  rider: Nullable(FighterId),
  surrounded: Flag,
  reeling: Flag,
  /** Its passion, if it has one, is not inflamed. */
  calm: Flag,

  /** The sheet's `weapons`, then its `offHand`. */
  weapons: Type.Array(WeaponState, { maxItems: 16 }),
  shieldWear: upTo(100),
  /** Foes who have got past its weapon's point, and so cannot be fended off. */
  closed: FighterIds,
  holding: Nullable(Exact({ victim: FighterId, limbs: Type.Integer({ minimum: 2, maximum: 8 }) })),
  heldBy: Nullable(FighterId),

  /** Whom it will shoot at unless ordered otherwise. */
  mark: Nullable(FighterId),
  /** Whether it has had anyone to shoot at this turn. */
  sawMark: Flag,
  /** Rounds of loading before the next shot. */
  toLoad: upTo(10),
  shotsSpent: upTo(1000),
  missileBroken: Flag,

  /** The turn in which it was poisoned, or 0 if that was in an earlier fight. */
  poisonedIn: Nullable(Count),
  tending: Nullable(Exact({ patient: FighterId, potion: Flag })),
  /** It has had first aid since its last wound. */
  treated: Flag,
  potionsSpent: upTo(30),
});
export type State = Static<typeof State>;
