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

interface LinkOptions {
  WebSocket: SocketConstructor;
  /** A socket that says nothing for this long, or takes this long to open, is dead. */
  silenceMs: number;
  address(): string;
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onLost(): void;
}

/** Keeps one socket open, replacing it whenever it closes or falls silent. A replaced socket is never heard again. */
export class Link {
  readonly #options: LinkOptions;
  #socket: Socket | undefined;
  /** With a socket, the limit of its silence; without one, the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(options: LinkOptions) {
    this.#options = options;
  }

  /** Opens a socket at once, in place of any other. */
  open(): void {
    this.close();
    const socket = new this.#options.WebSocket(this.#options.address());
    this.#socket = socket;
    this.#watchSilence();
    socket.addEventListener("open", () => socket === this.#socket && this.#options.onOpen());
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#hear(data));
    socket.addEventListener("close", () => socket === this.#socket && this.retry());
    socket.addEventListener("error", () => socket === this.#socket && this.retry());
  }

  /** Gives up on the socket, and opens another after a pause that grows with each failure. */
  retry(): void {
    this.close();
    this.#timer = setTimeout(() => this.open(), backoffMs(++this.#failures));
    this.#options.onLost();
  }

  forgetFailures(): void {
    this.#failures = 0;
  }

  send(text: string): void {
    this.#socket?.send(text);
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    // A polite close waits for the peer, and so a dead one would keep a Node process alive.
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }

  #hear(data: unknown): void {
    this.#watchSilence();
    const message = parse(data);
    if (message) this.#options.onMessage(message);
    else this.retry();
  }

  #watchSilence(): void {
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
