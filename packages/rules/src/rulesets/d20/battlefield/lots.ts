import { LIMITS } from "@affray/protocol";
import { say } from "../../../kit/index.ts";
import type { Fighter, Resolution } from "../types.ts";

// Lots stand in for listed order, which must give nobody an advantage. They are kept, since a default order cannot roll.

const PURPOSE = say`for lots, a die for each newcomer as listed, which settle places and ties`;

/** Gives a lot to each who has none. They share a roll, so that an army does not flood the log. */
export function drawLots(newcomers: readonly Fighter[], scene: Resolution): void {
  const waiting = newcomers.filter(({ state }) => !state.lot);
  while (waiting.length > 0) {
    const batch = waiting.splice(0, LIMITS.diceCount);
    const dice = { sides: batch.map(() => LIMITS.dieSides), bonus: 0 };
    const { faces } = scene.roll({ by: null, rule: "Lots", dice, purpose: PURPOSE, secret: true });
    for (const [index, { state }] of batch.entries()) state.lot = faces[index];
  }
}

export function lotOf({ state }: Fighter): number {
  return state.lot ?? 0;
}

/** The lowest first. */
export function byLot<F extends Fighter>(fighters: readonly F[]): F[] {
  return fighters.toSorted((a, b) => lotOf(a) - lotOf(b));
}
