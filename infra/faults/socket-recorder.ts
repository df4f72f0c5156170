import { EventEmitter } from "node:events";
import type { ClientMessage, ServerMessage } from "@affray/protocol";
import type { SocketConstructor } from "@affray/protocol/client";
import { WebSocket } from "ws";
import { digestOf, digestOfView, type Fact, type History } from "./history.ts";

/**
 * Wraps one bot's sockets. It records each frame before the client library can hide a server's mistake, routes each
 * new socket to a node as a load balancer would, and can cut a socket around a command.
 */
export class SocketRecorder {
  /** The node of the latest socket. */
  node = "";
  /** While true, no socket gets through. */
  offline = false;
  /** The last entry that was received, or at which a view was. */
  position: Pick<Fact<"received">, "fight" | "seq" | "at"> | undefined;
  readonly #screen: string;
  readonly #history: History;
  #cut: { moment: "sent" | "answered"; done(): void } | undefined;

  constructor(screen: string, history: History) {
    this.#screen = screen;
    this.#history = history;
  }

  /** Cuts the socket once the next command is sent, or once it is answered but before the client gets the answer. */
  cutWhen(moment: "sent" | "answered"): Promise<void> {
    return new Promise((done) => {
      this.#cut = { moment, done };
    });
  }

  heal(): void {
    this.#cut = undefined;
  }

  socketClass(chooseNode: () => string): SocketConstructor {
    const recorder = this;
    return class extends EventEmitter {
      readonly #socket: WebSocket;
      readonly #fight: string;
      readonly #openedAt = Date.now();

      constructor(address: string) {
        super();
        const { pathname } = new URL(address);
        recorder.node = chooseNode();
        this.#fight = pathname.split("/").at(-2) ?? "";
        this.#socket = new WebSocket(recorder.node + pathname);
        for (const type of ["open", "close"]) this.#socket.on(type, () => this.emit(type));
        this.#socket.on("error", () => {}).on("message", (data) => this.#receive(String(data)));
        if (recorder.offline) this.close();
      }

      addEventListener(type: string, listener: (event: { data: unknown }) => void): void {
        this.on(type, listener);
      }

      send(text: string): void {
        const message: ClientMessage = JSON.parse(text);
        if (message.type === "command") recorder.#recordCommand(this.#fight, message);
        this.#socket.send(text, () => message.type === "command" && recorder.#takeCut("sent") && this.close());
      }

      close(): void {
        this.#socket.removeAllListeners("message").terminate();
      }

      #receive(data: string): void {
        const message: ServerMessage = JSON.parse(data);
        const isAnswer = message.type === "accepted" || message.type === "refused";
        if (isAnswer && recorder.#takeCut("answered")) {
          this.close();
          return;
        }
        recorder.#recordReceived(this.#fight, this.#openedAt, message);
        try {
          this.emit("message", { data });
        } catch (error) {
          recorder.#history.record("crashed", { node: recorder.#screen, how: String(error) });
          this.close();
        }
      }
    };
  }

  #takeCut(moment: "sent" | "answered"): boolean {
    if (this.#cut?.moment !== moment) return false;
    this.#cut.done();
    this.heal();
    return true;
  }

  #recordCommand(fight: string, { id, command, resent = false }: ClientMessage & { type: "command" }): void {
    this.#history.record("sent", { screen: this.#screen, fight, id, command, resent, over: "socket" });
  }

  #recordReceived(fight: string, since: number, message: ServerMessage): void {
    const screen = this.#screen;
    if (message.type === "accepted") this.#history.record("accepted", { screen, id: message.id, seq: message.seq });
    if (message.type === "refused") this.#history.record("refused", { screen, id: message.id, code: message.code });
    if (message.type === "entries")
      for (const entry of message.entries) this.#arrive("received", fight, entry, digestOf(entry));
    if (message.type !== "welcome") return;
    const { head: seq, at = 0, view, now } = message;
    this.#history.record("toldTime", { screen, since, now });
    if (view) this.#arrive("refreshed", fight, { seq, at }, digestOfView(view));
  }

  #arrive(
    type: "received" | "refreshed",
    fight: string,
    { seq, at }: { seq: number; at: number },
    digest: string,
  ): void {
    this.position = { fight, seq, at };
    this.#history.record(type, { screen: this.#screen, fight, seq, at, digest });
  }
}
