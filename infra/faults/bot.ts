import { type Connection, connect } from "@affray/protocol/client";
import type { History } from "./history.ts";
import type { Random } from "./random.ts";
import { SocketRecorder } from "./socket-recorder.ts";

export interface BotOptions {
  screen: string;
  fight: string;
  token: string;
  nodes: readonly string[];
  history: History;
  random: Random;
}

/** One screen: the client library over recorded sockets. It receives its group's logs from their first entry. */
export class Bot {
  readonly screen: string;
  readonly recorder: SocketRecorder;
  readonly connection: Connection;
  readonly #heads = new Map<string, number>();
  #avoided: string | undefined;

  constructor({ screen, fight, token, nodes, history, random }: BotOptions) {
    this.screen = screen;
    this.recorder = new SocketRecorder(screen, history);
    const WebSocket = this.recorder.socketClass(() => random.pick(nodes.filter((node) => node !== this.#avoided)));
    this.connection = connect({ url: random.pick(nodes), fight, token, after: 0, WebSocket });
    this.connection.subscribe((state) => this.#heads.set(state.fight, state.head));
  }

  has(fight: string, seq: number): boolean {
    return (this.#heads.get(fight) ?? 0) >= seq;
  }

  /** If connected to that node, reconnects to another, as a phone may when it wakes. */
  leave(node: string): void {
    if (this.recorder.node !== node) return;
    this.#avoided = node;
    this.connection.wake();
    this.#avoided = undefined;
  }
}
