import type { Command } from "../commands.ts";
import { LIMITS } from "../limits.ts";
import type { Accepted, CommandMessage, Refused } from "../messages.ts";
import { backoffMs } from "./backoff.ts";

export type Answer = Accepted | Refused;

interface Letter {
  text: string;
  settle(answer: Answer): void;
  failures: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain HTTP, as they are on a home network. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Holds each command until it is answered. It keeps its id however often it is sent, so the server applies it once. */
export class Outbox {
  readonly #letters = new Map<string, Letter>();
  #post: ((text: string) => void) | undefined;

  get isEmpty(): boolean {
    return this.#letters.size === 0;
  }

  add(command: Command): Promise<Answer> {
    const id = newCommandId();
    const text = JSON.stringify({ type: "command", id, command } satisfies CommandMessage);
    // The server closes the socket on an oversize frame, and we would resend it for ever.
    if (new TextEncoder().encode(text).length > LIMITS.socketMessageBytes) {
      const message = `A command may take at most ${LIMITS.socketMessageBytes} bytes.`;
      return Promise.resolve({ type: "refused", id, code: "too_large", message });
    }
    return new Promise((settle) => {
      this.#letters.set(id, { text, settle, failures: 0 });
      this.#post?.(text);
    });
  }

  /** Sends all that is unanswered, oldest first, and from now on each command as it comes. */
  resume(post: (text: string) => void): void {
    this.#post = post;
    for (const { text } of this.#letters.values()) post(text);
  }

  pause(): void {
    this.#post = undefined;
    for (const { timer } of this.#letters.values()) clearTimeout(timer);
  }

  resendLater(id: string): void {
    const letter = this.#letters.get(id);
    if (!letter) return;
    clearTimeout(letter.timer);
    letter.timer = setTimeout(() => this.#post?.(letter.text), backoffMs(++letter.failures));
  }

  settle(answer: Answer): void {
    const letter = this.#letters.get(answer.id);
    this.#letters.delete(answer.id);
    clearTimeout(letter?.timer);
    letter?.settle(answer);
  }

  abandon(): void {
    const message = "The connection closed before an answer came. The command may or may not have been applied.";
    for (const id of this.#letters.keys()) this.settle({ type: "refused", id, code: "unavailable", message });
  }
}
