import type { Policy, Seat } from "@affray/protocol";
import { type Fight, REFEREE, type SeatState } from "./fight.ts";

/** Nobody is asked anything until they say so. */
export const DEFAULT_POLICY: Policy = { realDice: false, ask: false, topics: {} };

export function seatKey(seat: Seat): string {
  return seat.role === "referee" ? REFEREE : seat.id;
}

export function policyOf(fight: Fight, key: string): Policy {
  return fight.seats[key]?.policy ?? DEFAULT_POLICY;
}

export function stateOfSeat(fight: Fight, seat: Seat): SeatState {
  return fight.seats[seatKey(seat)] ?? { name: seat.name, policy: DEFAULT_POLICY, joined: 0 };
}

/** Seats belong to the group; a fight learns of one when it first acts. */
export function updateSeat(fight: Fight, seat: Seat, change: Partial<SeatState> = {}): void {
  fight.seats = { ...fight.seats, [seatKey(seat)]: { ...stateOfSeat(fight, seat), ...change } };
}
