import { setImmediate as letOthersRun, setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@affray/protocol";
import { Share } from "./share.ts";

/** Use fades by a factor of e in this time, so a steady 1% of the node comes to 100 ms. */
const FADE_MS = 10_000;
/** How long a group that has done nothing is remembered, and so how long heavy work goes on making room for it. */
const REMEMBERED_MS = 60_000;

/** The rest that follows a millisecond of heavy work. */
const REST_PER_MS = 100 / LIMITS.heavyWorkPercent - 1;
/** Work this short holds nobody up, and needs no rest after it. */
const BRIEF_MS = 2;
const LONGEST_REST_MS = 5_000;

/** The line of a group's commands and its clock. The others are those who read it. */
export const PLAY = "play";
const MOST_READING_MS = 1_000;

/** How much work one of a group's lines may do before the next has its turn. */
const LINE_MS = 50;

interface Account {
  usedMs: number;
  chargedAt: number;
  /** Work that waits, by whose it is. The lines take turns, so that neither a group's readers nor its play stand still. */
  lines: Map<string, (() => void)[]>;
  /** The line that is having its turn, and what that has cost so far. */
  current: { line: string; ms: number };
  /** How much reading may go on without waiting. */
  readingMs: number;
}

/**
 * Shares the node's one thread among groups, by what their work really costs. A light group's work runs at once. Heavy
 * groups take turns, the least heavy first, with rests between: a piece of work cannot be interrupted, so the only way
 * to answer a light group quickly is to be idle most of the time.
 */
export class Scheduler {
  readonly #accounts = new Map<string, Account>();
  readonly #waiting = new Set<Account>();
  readonly #enforced: boolean;
  #closing = false;
  #restUntil = 0;
  #sweptAt = performance.now();
  #dispatching = false;

  constructor(enforced: boolean) {
    this.#enforced = enforced;
  }

  shareOf(key: string): Share {
    return new Share(this, key);
  }

  /** For a node that is closing, and must answer the commands under way. Reads follow them, with no more rests. */
  close(): void {
    this.#closing = true;
    for (const account of this.#waiting) while (account.lines.has(PLAY)) this.#release(account, PLAY);
  }

  /** Gives a promise only if the work must wait. */
  turn(key: string, line: string): Promise<void> | undefined {
    const account = this.#accounts.get(key);
    if (!this.#enforced || !account || !(this.#waiting.has(account) || this.#isHeavy(account))) return undefined;
    if (line === PLAY ? this.#closing : account.readingMs > 0) return undefined;
    return new Promise((resolve) => {
      const waiters = account.lines.get(line) ?? [];
      account.lines.set(line, waiters);
      waiters.push(resolve);
      this.#waiting.add(account);
      if (!this.#dispatching) void this.#dispatch();
    });
  }

  charge(key: string, ms: number): void {
    if (!this.#enforced) return;
    const now = performance.now();
    const account = this.#accounts.get(key) ?? {
      usedMs: 0,
      chargedAt: now,
      lines: new Map(),
      current: { line: "", ms: 0 },
      readingMs: 0,
    };
    account.usedMs = usedMsOf(account, now) + ms;
    account.chargedAt = now;
    account.current.ms += ms;
    account.readingMs = Math.max(0, account.readingMs - ms);
    this.#accounts.set(key, account);
    if (this.#isHeavy(account)) {
      this.#restUntil = Math.min(Math.max(this.#restUntil, now) + ms * REST_PER_MS, now + LONGEST_REST_MS);
    }
    if (now - this.#sweptAt > FADE_MS) this.#forgetIdleGroups(now);
  }

  /** What a group plays, it may also read at once. Taking turns with the play, a replay would never catch up. */
  allowReading(key: string, ms: number): void {
    const account = this.#accounts.get(key);
    if (!account) return;
    account.readingMs = Math.min(MOST_READING_MS, account.readingMs + ms);
    if (ms < BRIEF_MS) return;
    for (const line of [...account.lines.keys()]) if (line !== PLAY) this.#release(account, line);
  }

  /** The more groups there are, the less each may use, or many middling ones could fill the node between them. */
  #isHeavy(account: Account): boolean {
    const percent = Math.min(LIMITS.lightGroupPercent, LIMITS.heavyWorkPercent / this.#accounts.size);
    return usedMsOf(account) > (Math.max(percent, LIMITS.lightGroupPercent / 10) / 100) * FADE_MS;
  }

  async #dispatch(): Promise<void> {
    this.#dispatching = true;
    while (this.#waiting.size > 0) {
      // The last turn's work, and whatever has come in from the network, goes first.
      await letOthersRun();
      const restMs = this.#restUntil - performance.now();
      if (restMs > BRIEF_MS * REST_PER_MS && this.#hasLightGroup()) await sleep(restMs);
      else this.#restUntil = 0;
      const [leastHeavy] = [...this.#waiting].sort((one, other) => usedMsOf(one) - usedMsOf(other));
      if (leastHeavy) this.#giveTurn(leastHeavy);
    }
    this.#dispatching = false;
  }

  /** Play has every other turn, however many lines of readers there are. */
  #giveTurn(account: Account): void {
    const { lines, current } = account;
    if (current.ms >= LINE_MS || !lines.has(current.line)) {
      const others = [...lines.keys()].filter((line) => line !== current.line);
      account.current = { line: others.includes(PLAY) ? PLAY : (others[0] ?? current.line), ms: 0 };
    }
    this.#release(account, account.current.line);
  }

  /** Lets the first in a line go, and sends the line to the back. */
  #release(account: Account, line: string): void {
    const { lines } = account;
    const waiters = lines.get(line) ?? [];
    waiters.shift()?.();
    lines.delete(line);
    if (waiters.length > 0) lines.set(line, waiters);
    if (lines.size === 0) this.#waiting.delete(account);
  }

  /** With nobody to make room for, heavy work may have the whole node. */
  #hasLightGroup(): boolean {
    if (this.#closing) return false;
    for (const account of this.#accounts.values()) {
      if (!this.#waiting.has(account) && !this.#isHeavy(account)) return true;
    }
    return false;
  }

  #forgetIdleGroups(now: number): void {
    this.#sweptAt = now;
    for (const [key, account] of this.#accounts) {
      if (now - account.chargedAt > REMEMBERED_MS && !this.#waiting.has(account)) this.#accounts.delete(key);
    }
  }
}

function usedMsOf({ usedMs, chargedAt }: Account, now = performance.now()): number {
  return usedMs * Math.exp((chargedAt - now) / FADE_MS);
}
