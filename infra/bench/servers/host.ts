import type { Ticket } from "../load/dialects.ts";
import type { Meter } from "./meter.ts";

/** A running server, Affray or a peer. */
export interface Host {
  name: string;
  meter: Meter;
  openRoom(): Promise<Room>;
}

export interface Room {
  referee: Ticket;
  players: Ticket[];
  spectator: Ticket;
}
