import type { Command } from "@affray/protocol";
import { type Connection, connect } from "@affray/protocol/client";
import { type Sender, sendOverHttp } from "./http-sender.ts";
import { SocketRecorder } from "./socket-recorder.ts";

/** One screen: the client library over recorded sockets. It receives its group's logs from their first entry. */
export class Bot {
  readonly screen: string;
  readonly recorder: SocketRecorder;
  readonly connection: Connection;
  readonly #sender: Sender;
  readonly #heads = new Map<string, number>();
  #avoided: string | undefined;

  constructor(fight: string, sender: Sender) {
    const { screen, token, nodes, history, random } = sender;
    this.#sender = sender;
    this.screen = screen;
    this.recorder = new SocketRecorder(screen, history);
    const WebSocket = this.recorder.socketClass(() => random.pick(nodes.filter((node) => node !== this.#avoided)));
    this.connection = connect({ url: random.pick(nodes), fight, token, after: 0, WebSocket });
    this.connection.subscribe((state) => this.#heads.set(state.fight, state.head));
  }

  /** One command in four goes over HTTP. */
  async send(command: Command): Promise<void> {
    const { connection } = this;
    const isOpen = () => connection.state.status !== "closed";
    if (this.#sender.random.oneIn(4)) await sendOverHttp(this.#sender, connection.state.fight, command, isOpen);
    else await connection.send(command);
  }

  setOffline(offline: boolean): void {
    this.recorder.offline = offline;
    this.connection.wake();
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
