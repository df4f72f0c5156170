import type { Scheduler } from "./scheduler.ts";

/** What Postgres, Redis and the sockets cost the node for a byte, which cannot be timed for any one group. */
const MS_PER_BYTE = 20 / 2 ** 20;
/** Reading a byte of the log and sending it costs two, so this lets a replay go three times as fast as the play. */
const READ_BYTES_PER_BYTE = 6;

/** One group's part of the node. */
export class Share {
  readonly #scheduler: Scheduler;
  readonly #key: string;
  #measuring = false;

  constructor(scheduler: Scheduler, key: string) {
    this.#scheduler = scheduler;
    this.#key = key;
  }

  /** To be awaited before a piece of work. `line` says whose it is within the group. */
  turn(line: string): Promise<void> | undefined {
    return this.#scheduler.turn(this.#key, line);
  }

  /** Does a piece of work in its turn. A light group's is charged before the next is judged, so no burst slips through. */
  async run<T>(line: string, work: () => T): Promise<T> {
    const turn = this.turn(line);
    if (turn) await turn;
    return this.measure(work);
  }

  /** Does work at once, and charges the time that it takes. */
  measure<T>(work: () => T): T {
    if (this.#measuring) return work();
    const start = performance.now();
    this.#measuring = true;
    try {
      return work();
    } finally {
      this.#measuring = false;
      this.#scheduler.charge(this.#key, performance.now() - start);
    }
  }

  /** Charges for what is stored, read back or sent. */
  chargeBytes(bytes: number): void {
    this.#scheduler.charge(this.#key, bytes * MS_PER_BYTE);
  }

  /** To be called when the log has grown by this much. */
  allowReading(bytes: number): void {
    this.#scheduler.allowReading(this.#key, READ_BYTES_PER_BYTE * bytes * MS_PER_BYTE);
  }
}
