import {
  type Api,
  type Command,
  type Connection,
  type ConnectionState,
  connect,
  type Entry,
  type Refusal,
  type Result,
  type View,
} from "@affray/protocol/client";
import { type Signal, signal } from "@preact/signals";
import type { Keys } from "../app/router.ts";
import { SERVER_URL, server } from "../app/server.ts";
import type { Reach } from "../field/floor.tsx";
import { Playback } from "./playback.ts";
import { RecentLog } from "./recent-log.ts";

/** What a tap on the field means while an order is being put together. */
export interface Aim {
  onPick?(combatant: string): void;
  reach?: Reach;
}

/** These may bring the next step's controls under the finger before a double tap's second half lands. */
const TURNS_THE_PAGE = new Set<Command["type"]>(["start", "claim", "order", "ready", "resolve", "answer", "undo"]);
const DOUBLE_TAP_MS = 350;

/** The server's own words name steps, which nobody at a table counts. */
const TOO_LATE: Refusal = { code: "stale", message: "Too late: the fight had moved on, so that was not applied." };

/** One seat's connection to a fight, as signals. */
export class Session {
  readonly api: Api;
  readonly keys: Signal<Keys>;
  readonly state: Signal<ConnectionState>;
  readonly log: Signal<RecentLog>;
  readonly playback = new Playback();
  readonly aim = signal<Aim>();
  /** The entries that have just come, for a screen reader. */
  readonly news = signal<readonly Entry[]>([]);
  /** While true, the page takes no taps. */
  readonly settling = signal(false);
  /** This seat's new token, once it has been moved from here. */
  readonly movedTo = signal<string>();
  readonly #connection: Connection;
  readonly #listening = new AbortController();
  #previousView: View | undefined;
  #settlingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(fight: string, keys: Keys) {
    this.api = server(keys.token);
    this.keys = signal(keys);
    this.#connection = connect({ url: SERVER_URL, fight, token: keys.token });
    this.state = signal(this.#connection.state);
    this.log = signal(this.#logOf(this.#connection.state));
    this.#connection.subscribe((state) => this.#update(state));
    this.#connection.onEntries((entries) => this.#hear(entries));

    const { signal: until } = this.#listening;
    const wake = () => document.hidden || this.#connection.wake();
    document.addEventListener("visibilitychange", wake, { signal: until });
    for (const event of ["online", "offline"]) addEventListener(event, wake, { signal: until });
  }

  /** Gives the `seq` under which the command was stored. */
  send = async (command: Command): Promise<Result<number>> => {
    if (TURNS_THE_PAGE.has(command.type)) this.#settle();
    const answer = await this.#connection.send(command);
    if (answer.type === "accepted") return { ok: true, value: answer.seq };
    return { ok: false, refusal: answer.code === "stale" ? TOO_LATE : answer };
  };

  /** Milliseconds until an instant by the server's clock. */
  msUntil(instant: number): number {
    return instant - this.#connection.serverNow();
  }

  close(): void {
    this.#listening.abort();
    this.playback.skip();
    this.#connection.close();
  }

  #logOf({ fight, head }: ConnectionState): RecentLog {
    return new RecentLog((query) => this.api.log(fight, query), head);
  }

  #update(state: ConnectionState): void {
    const last = this.state.peek();
    if (state.epoch !== last.epoch) {
      this.log.value = this.#logOf(state);
      this.playback.skip();
    }
    this.#previousView = last.view;
    this.state.value = state;
    // In a microtask, so that entries which came with this state are in the log first.
    if (state.status === "live") queueMicrotask(() => this.log.peek().fill());
  }

  #hear(entries: Entry[]): void {
    this.log.peek().add(entries);
    this.news.value = entries;

    const { view } = this.state.peek();
    const events = entries.flatMap(({ events }) => events);
    const [resolution, ...others] = entries.filter((entry) => entry.events.some(({ type }) => type === "rolled"));
    // Whoever has missed several rounds, or is about to be asked about this one, wants the present at once.
    if (resolution && others.length === 0 && this.#previousView && view && view.phase !== "questions") {
      const spareMs = view.dueAt === null ? Number.POSITIVE_INFINITY : this.msUntil(view.dueAt) * 0.85;
      this.playback.play(resolution, this.#previousView, spareMs);
    } else if (events.some(({ type }) => type !== "changed" && type !== "said")) this.playback.skip();
  }

  #settle(): void {
    clearTimeout(this.#settlingTimer);
    this.settling.value = true;
    this.#settlingTimer = setTimeout(() => (this.settling.value = false), DOUBLE_TAP_MS);
  }
}
