import type { Policy, Seat } from "@affray/protocol";
import { type Fight, REFEREE, type Sitter } from "./fight.ts";

/** Nobody is asked anything until they say so. */
export const DEFAULT_POLICY: Policy = { realDice: false, ask: false, topics: {} };

export function sitterKey(seat: Seat): string {
  return seat.role === "referee" ? REFEREE : seat.id;
}

export function policyOf(fight: Fight, key: string): Policy {
  return fight.sitters[key]?.policy ?? DEFAULT_POLICY;
}

export function sitterOf(fight: Fight, seat: Seat): Sitter {
  return fight.sitters[sitterKey(seat)] ?? { name: seat.name, policy: DEFAULT_POLICY, joined: 0 };
}

/** Seats belong to the group; a fight learns of one when it first acts. */
export function sit(fight: Fight, seat: Seat, change: Partial<Sitter> = {}): void {
  fight.sitters = { ...fight.sitters, [sitterKey(seat)]: { ...sitterOf(fight, seat), ...change } };
}
