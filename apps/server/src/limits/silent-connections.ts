import type { Socket } from "node:net";
import { LIMITS } from "@affray/protocol";
import type { Metrics } from "../metrics.ts";

/** Marks the times at which the node is waiting for one connection to speak. */
export interface Silence {
  begin(): void;
  end(): void;
}

/**
 * Bounds the connections that cost their sender nothing. The one that has been silent longest makes room for the next:
 * to turn the newcomer away, or to count by address, would let a flood lock out a table that shares its address.
 */
export class SilentConnections {
  readonly #metrics: Metrics;
  readonly #accepted = new WeakMap<Socket, Silence>();
  /** Oldest first. */
  readonly #silent = new Set<Socket>();

  constructor(metrics: Metrics) {
    this.#metrics = metrics;
  }

  accept(socket: Socket): void {
    const silence = { begin: () => this.#add(socket), end: () => void this.#silent.delete(socket) };
    this.#accepted.set(socket, silence);
    socket.on("close", silence.end);
    silence.begin();
  }

  /** Nothing for a request that did not come by the node's own listener. */
  of(socket: Socket): Silence | undefined {
    return this.#accepted.get(socket);
  }

  #add(socket: Socket): void {
    if (socket.destroyed || this.#silent.add(socket).size <= LIMITS.silentConnections) return;
    const [oldest = socket] = this.#silent;
    this.#silent.delete(oldest);
    oldest.destroy();
    this.#metrics.rateLimited.inc({ limit: "silentConnections" });
  }
}
