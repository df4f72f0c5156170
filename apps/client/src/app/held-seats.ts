import type { Role } from "@affray/protocol/client";
import type { Keys } from "./router.ts";
import { recall, store } from "./storage.ts";

/** A seat that this browser has held. One browser may hold several at one fight, such as referee and television. */
export interface HeldSeat extends Keys {
  /** The fight's. */
  id: string;
  role: Role;
  title: string;
  ruleset: string;
  seenAt: number;
}

const MOST_REMEMBERED = 200;

/** Most recently seen first. */
export function heldSeats(): HeldSeat[] {
  const seats = recall<HeldSeat[]>("fights");
  return Array.isArray(seats) ? seats : [];
}

/** The fight page calls this for every fight that it opens. */
export function remember(seat: Omit<HeldSeat, "seenAt">): void {
  const others = heldSeats().filter(({ id, role }) => id !== seat.id || role !== seat.role);
  store("fights", [{ ...seat, seenAt: Date.now() }, ...others].slice(0, MOST_REMEMBERED));
}

export function forget(isGone: (seat: HeldSeat) => boolean): void {
  store(
    "fights",
    heldSeats().filter((seat) => !isGone(seat)),
  );
}

/** The keys in a link, filled out from memory. A link with no token opens the seat last held at that fight. */
export function keysFor(fight: string, params: URLSearchParams): Keys | undefined {
  const seats = heldSeats();
  const token = params.get("token") ?? seats.find(({ id }) => id === fight)?.token;
  if (!token) return undefined;
  const known = seats.find((seat) => seat.token === token);
  return {
    token,
    invite: known?.invite ?? params.get("invite") ?? undefined,
    spectator: known?.spectator ?? params.get("spectator") ?? undefined,
  };
}
