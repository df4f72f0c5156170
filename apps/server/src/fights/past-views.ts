import type { Role, View } from "@affray/protocol";
import type { Snapshot } from "../store/snapshots.ts";
import { Queue } from "../util/queue.ts";

const KEPT_MS = 5_000;

/** A fight as it stood after earlier entries, for those who ask to see it. Equal reads share their work. */
export class PastViews {
  readonly #read: (seq: number, role: Role) => Promise<Snapshot>;
  /** Each read holds a whole fight in memory, so they go one at a time. The referee does not wait for a crowd. */
  readonly #queues = { referee: new Queue(), player: new Queue(), spectator: new Queue() };
  readonly #reads = new Map<number, Promise<Snapshot>>();
  #lastDone: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(read: (seq: number, role: Role) => Promise<Snapshot>) {
    this.#read = read;
  }

  at(seq: number, role: Role): Promise<Snapshot> {
    const shared = this.#reads.get(seq);
    if (shared) return shared;
    const read = this.#queues[role].run(() => this.#read(seq, role));
    this.#reads.set(seq, read);
    read.then(
      () => this.#keepOnly(seq),
      () => this.#reads.delete(seq),
    );
    return read;
  }

  #keepOnly(seq: number | undefined): void {
    if (this.#lastDone !== undefined) this.#reads.delete(this.#lastDone);
    this.#lastDone = seq;
    clearTimeout(this.#timer);
    if (seq !== undefined) this.#timer = setTimeout(() => this.#keepOnly(undefined), KEPT_MS).unref();
  }
}

const encoded = new WeakMap<View, string>();

/** A view as JSON, made once however many get it. */
export function encodeView(view: View): string {
  const json = encoded.get(view) ?? JSON.stringify(view);
  encoded.set(view, json);
  return json;
}
