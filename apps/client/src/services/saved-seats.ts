import type { Role } from "@affray/protocol/client";
import type { Credentials } from "./router.ts";
import { readStored, writeStored } from "./storage.ts";

/** A seat that this browser has held. One browser may hold several at one fight, such as referee and television. */
export interface SavedSeat extends Credentials {
  /** The fight's id. */
  id: string;
  role: Role;
  title: string;
  ruleset: string;
  seenAt: number;
}

const MOST_SAVED = 200;

/** Most recently seen first. */
export function savedSeats(): SavedSeat[] {
  const seats = readStored<SavedSeat[]>("fights");
  return Array.isArray(seats) ? seats : [];
}

/** The fight page calls this for every fight that it opens. */
export function saveSeat(seat: Omit<SavedSeat, "seenAt">): void {
  const others = savedSeats().filter(({ id, role }) => id !== seat.id || role !== seat.role);
  writeStored("fights", [{ ...seat, seenAt: Date.now() }, ...others].slice(0, MOST_SAVED));
}

export function forgetSeats(isGone: (seat: SavedSeat) => boolean): void {
  const others = savedSeats().filter((seat) => !isGone(seat));
  writeStored("fights", others);
}

/** A link's tokens, filled out with saved ones. A link with no token opens the seat last held at that fight. */
export function credentialsFor(fight: string, params: URLSearchParams): Credentials | undefined {
  const seats = savedSeats();
  const token = params.get("token") ?? seats.find(({ id }) => id === fight)?.token;
  if (!token) return undefined;
  const known = seats.find((seat) => seat.token === token);
  return {
    token,
    invite: known?.invite ?? params.get("invite") ?? undefined,
    spectator: known?.spectator ?? params.get("spectator") ?? undefined,
  };
}
