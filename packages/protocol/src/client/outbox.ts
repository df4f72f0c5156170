import type { Command } from "../commands.ts";
import type { Refusal } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Accepted, CommandMessage, Refused } from "../messages.ts";
import { backoffMs } from "./backoff.ts";

/** `unknown` is for a command that was sent, but whose answer will never come. It may have been applied. */
export type Answer = Accepted | Refused | ({ type: "unknown"; id: string } & Refusal);

interface Pending {
  message: CommandMessage;
  subject: string | undefined;
  answer: Promise<Answer>;
  settle(answer: Answer): void;
  sent: boolean;
  failures: number;
}

/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain HTTP, as they are on a home network. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Holds each command until it is answered. It keeps its id however often it is sent, so the server applies it once.
 * Only the oldest is in flight: otherwise a resent order could arrive after the one that replaced it.
 */
export class Outbox {
  readonly #queue: Pending[] = [];
  #send: ((text: string) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  add(command: Command, subject?: string): Promise<Answer> {
    const id = newCommandId();
    const frame = JSON.stringify({
      type: "command",
      id,
      command,
      resent: true,
      withdrawn: true,
    } satisfies CommandMessage);
    // The server closes the socket on an oversize frame, and we would resend it for ever.
    if (new TextEncoder().encode(frame).length > LIMITS.socketMessageBytes) {
      const message = `A command may take at most ${LIMITS.socketMessageBytes} bytes.`;
      return Promise.resolve({ type: "refused", id, code: "too_large", message });
    }
    // A copy, since the caller may change the command while it waits.
    const message: CommandMessage = { type: "command", id, command: JSON.parse(frame).command };
    const earlier = subject === undefined ? undefined : this.#queue.filter((each) => each.subject === subject).at(-1);
    // A second tap on the same button is no change of mind.
    if (earlier && JSON.stringify(earlier.message.command) === JSON.stringify(command)) return earlier.answer;

    const pending = pendingOf(message, subject);
    if (earlier) this.#replace(earlier, pending);
    else if (this.#queue.push(pending) === 1) this.#sendOldest();
    return pending.answer;
  }

  resume(send: (text: string) => void): void {
    this.#send = send;
    this.#sendOldest();
  }

  pause(): void {
    this.#send = undefined;
    clearTimeout(this.#timer);
  }

  resendLater(id: string): void {
    const [oldest] = this.#queue;
    if (oldest?.message.id !== id) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sendOldest(), backoffMs(++oldest.failures));
  }

  settle(answer: Answer): void {
    if (this.#queue[0]?.message.id !== answer.id) return;
    this.#queue.shift()?.settle(answer);
    this.#sendOldest();
  }

  abandon(): void {
    this.pause();
    for (const { message, settle, sent } of this.#queue.splice(0)) {
      const when = sent ? "an answer came. The command may or may not have been applied" : "the command was sent";
      const refusal: Refusal = { code: "unavailable", message: `The connection closed before ${when}.` };
      settle({ type: sent ? "unknown" : "refused", id: message.id, ...refusal });
    }
  }

  /** The later one takes the earlier's place in the queue, since what follows it there may close the step. */
  #replace(earlier: Pending, later: Pending): void {
    const place = this.#queue.indexOf(earlier);
    if (earlier.sent) {
      // Its first copy may yet arrive, so it cannot just be dropped: the server has to bar its id.
      earlier.message.withdrawn = true;
      this.#queue.splice(place + 1, 0, later);
    } else {
      this.#queue[place] = later;
      earlier.settle({ type: "refused", id: earlier.message.id, code: "stale", message: "A later one replaced it." });
    }
  }

  #sendOldest(): void {
    clearTimeout(this.#timer);
    const [oldest] = this.#queue;
    if (!oldest || !this.#send) return;
    this.#send(JSON.stringify(oldest.sent ? { ...oldest.message, resent: true } : oldest.message));
    oldest.sent = true;
  }
}

function pendingOf(message: CommandMessage, subject: string | undefined): Pending {
  let settle!: Pending["settle"];
  const answer = new Promise<Answer>((resolve) => {
    settle = resolve;
  });
  return { message, subject, answer, settle, sent: false, failures: 0 };
}
