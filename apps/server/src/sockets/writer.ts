import type { Socket } from "node:net";
import { LIMITS, type Refusal, type ServerMessage } from "@affray/protocol";
import type { WebSocket } from "ws";
import { isWorthRetrying } from "../failures.ts";
import type { Metrics } from "../metrics.ts";
import { textFrame } from "./text-frame.ts";

const CLOSE_FOR_GOOD = 1008;
const CLOSE_TRY_AGAIN = 1013;
const PINGS_UNANSWERED = 2;

/** The sending half of a socket, with a bound on what may wait in it. */
export class SocketWriter {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #metrics: Metrics;
  #pingsUnanswered = 0;
  #quiet = true;

  constructor(socket: WebSocket, stream: Socket, metrics: Metrics) {
    this.#socket = socket;
    this.#stream = stream;
    this.#metrics = metrics;
    socket.on("pong", () => this.notePeerAlive());
  }

  get open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  /** Sends a message that is JSON already. */
  write(json: string): void {
    this.writeFrame(textFrame(json));
  }

  /** Bypasses `ws`. Without compression it buffers nothing, so its pings and its close frame stay in order. */
  writeFrame(frame: Buffer): void {
    if (!this.open) return;
    if (this.#socket.bufferedAmount > LIMITS.queuedBytesPerSocket) this.#cutOff();
    else this.#stream.write(frame);
    this.#quiet = false;
  }

  /** Whether no message has been sent since this was last asked. */
  wasQuiet(): boolean {
    const quiet = this.#quiet;
    this.#quiet = true;
    return quiet;
  }

  /** Holds back what is written in this tick, so that an entry, its prompt and its answer cost one system call. */
  batchWrites(): void {
    this.#stream.cork();
    process.nextTick(() => this.#stream.uncork());
  }

  /** Resolves when the peer can take more, or is gone. */
  async drained(): Promise<void> {
    if (!this.open || !this.#stream.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const done = () => {
        this.#stream.off("drain", done).off("close", done);
        resolve();
      };
      this.#stream.on("drain", done).on("close", done);
    });
  }

  /** The kernel buffers megabytes for a peer that has stopped reading, so a missing pong is the only early sign. */
  ping(): void {
    if (!this.open) return;
    if (this.#pingsUnanswered++ >= PINGS_UNANSWERED) this.#cutOff();
    else this.#socket.ping();
  }

  notePeerAlive(): void {
    this.#pingsUnanswered = 0;
  }

  sendError(refusal: Refusal, id?: string): void {
    this.send({ type: "error", id, ...refusal, retry: isWorthRetrying(refusal) });
  }

  close(refusal: Refusal): void {
    this.sendError(refusal);
    this.#socket.close(isWorthRetrying(refusal) ? CLOSE_TRY_AGAIN : CLOSE_FOR_GOOD, refusal.code);
  }

  /** The peer loses nothing: it resumes from its cursor. */
  #cutOff(): void {
    this.#metrics.slowSockets.inc();
    this.#socket.terminate();
  }
}
