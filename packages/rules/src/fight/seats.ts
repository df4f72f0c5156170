import type { Policy, Seat } from "@affray/protocol";
<<<<<<< Updated upstream
import { type Fight, REFEREE, type Sitter } from "./fight.ts";
=======
import { type Fight, REFEREE, type SeatState } from "./fight.ts";
>>>>>>> Stashed changes

/** Nobody is asked anything until they say so. */
export const DEFAULT_POLICY: Policy = { realDice: false, ask: false, topics: {} };

<<<<<<< Updated upstream
export function sitterKey(seat: Seat): string {
=======
export function seatKey(seat: Seat): string {
>>>>>>> Stashed changes
  return seat.role === "referee" ? REFEREE : seat.id;
}

export function policyOf(fight: Fight, key: string): Policy {
<<<<<<< Updated upstream
  return fight.sitters[key]?.policy ?? DEFAULT_POLICY;
}

export function sitterOf(fight: Fight, seat: Seat): Sitter {
  return fight.sitters[sitterKey(seat)] ?? { name: seat.name, policy: DEFAULT_POLICY, joined: 0 };
}

/** Seats belong to the group; a fight learns of one when it first acts. */
export function sit(fight: Fight, seat: Seat, change: Partial<Sitter> = {}): void {
  fight.sitters = { ...fight.sitters, [sitterKey(seat)]: { ...sitterOf(fight, seat), ...change } };
=======
  return fight.seats[key]?.policy ?? DEFAULT_POLICY;
}

export function stateOfSeat(fight: Fight, seat: Seat): SeatState {
  return fight.seats[seatKey(seat)] ?? { name: seat.name, policy: DEFAULT_POLICY, joined: 0 };
}

/** Seats belong to the group; a fight learns of one when it first acts. */
export function sit(fight: Fight, seat: Seat, change: Partial<SeatState> = {}): void {
  fight.seats = { ...fight.seats, [seatKey(seat)]: { ...stateOfSeat(fight, seat), ...change } };
>>>>>>> Stashed changes
}
