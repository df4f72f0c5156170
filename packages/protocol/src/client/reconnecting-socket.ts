import type { ServerMessage } from "../messages.ts";
import { backoffMs } from "./backoff.ts";

/** What a browser's WebSocket and that of the `ws` package have in common. */
interface Socket {
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
  terminate?(): void;
}

export type SocketConstructor = new (address: string) => Socket;

interface Options {
  WebSocket: SocketConstructor;
  /** A socket that receives nothing for this long, or takes this long to open, is dead. */
  silenceMs: number;
  address(): string;
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onLost(): void;
}

/** Keeps one socket open, replacing it whenever it closes or falls silent. A replaced socket's events are ignored. */
export class ReconnectingSocket {
  readonly #options: Options;
  #socket: Socket | undefined;
  /** The silence timeout while there is a socket; otherwise the delay before the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  /** Opens a socket at once, in place of any other. */
  open(): void {
    this.close();
    const socket = new this.#options.WebSocket(this.#options.address());
    this.#socket = socket;
    this.#restartSilenceTimer();
    socket.addEventListener("open", () => socket === this.#socket && this.#options.onOpen());
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(data));
    socket.addEventListener("close", () => socket === this.#socket && this.retry());
    socket.addEventListener("error", () => socket === this.#socket && this.retry());
  }

  /** Gives up on the socket, and opens another after a pause that grows with each failure. */
  retry(): void {
    this.close();
    this.#timer = setTimeout(() => this.open(), backoffMs(++this.#failures));
    this.#options.onLost();
  }

  resetBackoff(): void {
    this.#failures = 0;
  }

  send(text: string): void {
    this.#socket?.send(text);
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    // A graceful close waits for the peer, so a dead peer would keep a Node process alive.
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }

  #receive(data: unknown): void {
    this.#restartSilenceTimer();
    const message = parse(data);
    if (message) this.#options.onMessage(message);
    else this.retry();
  }

  #restartSilenceTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.retry(), this.#options.silenceMs);
  }
}

function parse(data: unknown): ServerMessage | undefined {
  try {
    return JSON.parse(String(data));
  } catch {
    return undefined;
  }
}
