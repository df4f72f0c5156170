import { WebSocket } from "ws";
import { DIALECTS, type Dialect, type Ticket } from "./dialects.ts";

/** One client. Its dialect tells it what the server's messages mean. */
export class Screen {
  readonly ticket: Ticket;
  /** The last entry that it had on joining. */
  start = 0;
  /** Entries since it joined. */
  seen = 0;
  sent = 0;
  bytes = 0;
  onEntries = (): void => {};
  readonly #dialect: Dialect;
  readonly #socket: WebSocket;
  readonly #unanswered: (() => void)[] = [];
  readonly #onJoined: (screen: Screen) => void;

  static async join(ticket: Ticket): Promise<Screen> {
    const path = await DIALECTS[ticket.dialect].path(ticket);
    return new Promise((resolve) => new Screen(ticket, path, resolve));
  }

  private constructor(ticket: Ticket, path: string, onJoined: (screen: Screen) => void) {
    this.ticket = ticket;
    this.#dialect = DIALECTS[ticket.dialect];
    this.#onJoined = onJoined;
    this.#socket = new WebSocket(ticket.url + path, { perMessageDeflate: false, skipUTF8Validation: true });
    this.#socket.on("open", () => this.#dialect.opened?.(this));
    this.#socket.on("close", (code) => {
      if (this.#unanswered.length > 0) throw new Error(`${ticket.dialect} closed with ${code} before it answered.`);
    });
    this.#socket.on("message", (data: Buffer) => {
      this.bytes += data.length;
      this.#dialect.read(this, data);
    });
  }

  /** Resolves on the answer. */
  command(command: object = { type: "resolve" }): Promise<void> {
    this.write(this.#dialect.command(this, command));
    this.sent++;
    return new Promise((resolve) => this.#unanswered.push(resolve));
  }

  /** Sends them all without waiting, and resolves on the last answer. */
  async burst(commands: number): Promise<void> {
    await Promise.all(Array.from({ length: commands }, () => this.command()));
  }

  write(data: string | Buffer): void {
    this.#socket.send(data);
  }

  close(): void {
    this.#socket.close();
  }

  joined(start = 0): void {
    this.start = start;
    this.#onJoined(this);
  }

  reached(seq: number): void {
    this.seen = seq - this.start;
    this.onEntries();
  }

  answered(): void {
    this.#unanswered.shift()?.();
  }

  /** A peer's only answer is the entry itself. */
  relayed(): void {
    this.reached(this.seen + 1);
    this.answered();
  }
}
