import { type Connection, connect } from "@affray/protocol/client";
import type { History } from "./history.ts";
import type { Random } from "./random.ts";
import { Tap } from "./tap.ts";

export interface BotOptions {
  screen: string;
  fight: string;
  token: string;
  nodes: readonly string[];
  history: History;
  random: Random;
}

/** One screen: the client library over a tap. It hears its group's logs from their first entry. */
export class Bot {
  readonly screen: string;
  readonly tap: Tap;
  readonly connection: Connection;
  readonly #heads = new Map<string, number>();
  #shunned: string | undefined;

  constructor({ screen, fight, token, nodes, history, random }: BotOptions) {
    this.screen = screen;
    this.tap = new Tap(screen, history);
    const WebSocket = this.tap.socketsTo(() => random.pick(nodes.filter((node) => node !== this.#shunned)));
    this.connection = connect({ url: random.pick(nodes), fight, token, after: 0, WebSocket });
    this.connection.subscribe((state) => this.#heads.set(state.fight, state.head));
  }

  has(fight: string, seq: number): boolean {
    return (this.#heads.get(fight) ?? 0) >= seq;
  }

  /** If it is on that node, gives its socket up for one to another, as a phone does when it is woken. */
  leave(node: string): void {
    if (this.tap.node !== node) return;
    this.#shunned = node;
    this.connection.wake();
    this.#shunned = undefined;
  }
}
