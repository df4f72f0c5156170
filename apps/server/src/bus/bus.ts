import type { StoredEntry } from "../store/entries.ts";

/** Who is connected to a fight through one node. */
export interface Attendance {
  seats: string[];
  spectators: number;
}

export type Notice =
  /** `priorAt` and `priorDigest` are those of the entry before, and `seatsVersion` is the group's when it was stored. */
  | { type: "entry"; entry: StoredEntry; priorAt: number; priorDigest: StoredEntry["digest"]; seatsVersion: number }
  /** Something else changed, or notices may have been missed: look at the store. */
  | { type: "stale" }
  | { type: "attendance"; node: string; attendance: Attendance; wantsReply: boolean };

/** Tells the other nodes about a fight. Only a hint: nobody waits for it, and any notice may be lost. */
export interface Bus {
  /** This node's name among the others. */
  readonly node: string;
  /** False while notices are known not to arrive. */
  readonly up: boolean;
  publish(fightId: string, notice: Notice): void;
  /** One listener a fight. Gives the function that unsubscribes. */
  subscribe(fightId: string, listener: (notice: Notice) => void): () => void;
  close(): void;
}

/** A node serves its own sockets directly, so within one process the bus has nothing to carry. */
export const inProcessBus: Bus = {
  node: "local",
  up: true,
  publish() {},
  subscribe: () => () => {},
  close() {},
};
