import type { Refusal } from "../errors.ts";
import type { Presence } from "../messages.ts";
import type { Prompt } from "../prompt.ts";
import type { Seat } from "../seat.ts";
import type { View } from "../view.ts";

/** Never changed in place: each change makes a new one, which shares the parts that stayed the same. */
export interface ConnectionState {
  /** `live` is welcomed and caught up; `offline` is trying again by itself; `closed` is for good. */
  status: "connecting" | "live" | "offline" | "closed";
  /** Changes when the connection follows its group to the next fight. */
  fight: string;
  /** The last entry that `view` includes. */
  head: number;
  /** Goes up when `view` is replaced, by a fresh one or the next fight's. Entries received before then are obsolete. */
  epoch: number;
  /** Set when the connection came back to this fight because the next was deleted: the deleted fight's id. */
  deleted?: string;
  seat?: Seat;
  view?: View;
  prompt?: Prompt;
  presence?: Presence;
  /** Why the connection is offline or closed, when the server said. */
  error?: Refusal;
  /** Why the server cannot take the command under way just now, as when its disk is full. It is being sent again. */
  delayed?: Refusal;
}

export class Listeners<T> {
  readonly #listeners = new Set<(value: T) => void>();

  add(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
