import { EventEmitter } from "node:events";
import type { Sql } from "postgres";
import { coalesce } from "../util/coalesce.ts";

/** Readings further apart than this come from a clock that was set anew, and not from drift or delay. */
export const JUMP_MS = 2_000;
const JUMPS_KEPT = 16;
/** A reading that took long says little, so one that shows a jump is taken again. */
const SLOW_READING_MS = 250;
const READINGS_AT_MOST = 3;

/** A stretch of `performance.now()` in which the database's clock ran steadily, `offset` ahead of it. */
interface Stretch {
  from: number;
  to: number;
  offset: number;
}

/**
 * The database's clock, which all nodes go by, so that a node's own may be wrong. Between readings it is carried
 * forward by `performance.now()`, which nobody can set. That also shows when the database's clock jumps.
 */
export class Clock extends EventEmitter<{ jumped: [ms: number] }> {
  readonly #sql: Sql;
  #present: Stretch = { from: -Infinity, to: Infinity, offset: Date.now() - performance.now() };
  #past: Stretch[] = [];
  #readAt: number | undefined;

  constructor(sql: Sql) {
    super();
    this.#sql = sql;
  }

  /** Milliseconds since 1970. Right only after a first `sync`, which loading a fight includes. */
  now(): number {
    return Math.floor(performance.now() + this.#present.offset);
  }

  /** How far the clock has been seen to jump since it showed `time`. */
  jumpSince(time: number): number {
    if (this.#past.length === 0) return 0;
    const stretch = [...this.#past, { ...this.#present, to: performance.now() }].findLast(
      ({ from, to, offset }) => time - offset > from - JUMP_MS && time - offset < to + JUMP_MS,
    );
    return stretch ? Math.round(this.#present.offset - stretch.offset) : 0;
  }

  readonly sync = coalesce(async () => {
    for (let readings = 1; ; readings++) {
      const asked = performance.now();
      const [{ time }] = await this.#sql<[{ time: number }]>`
        select extract(epoch from clock_timestamp())::float8 * 1000 as time`;
      const answered = performance.now();
      // The clock showed that time at some moment in between, so the offset moves no further than it must.
      const offset = Math.min(Math.max(this.#present.offset, time - answered), time - asked);
      const isJump = Math.abs(offset - this.#present.offset) > JUMP_MS;
      if (isJump && answered - asked > SLOW_READING_MS && readings < READINGS_AT_MOST) continue;

      const lastRead = this.#readAt;
      this.#readAt = asked;
      if (isJump && lastRead !== undefined) this.#jump({ from: lastRead, to: Infinity, offset });
      else this.#present.offset = offset;
      return;
    }
  });

  #jump(next: Stretch): void {
    const ended = { ...this.#present, to: performance.now() };
    this.#past = [...this.#past, ended].slice(-JUMPS_KEPT);
    this.#present = next;
    this.emit("jumped", Math.round(next.offset - ended.offset));
  }
}
