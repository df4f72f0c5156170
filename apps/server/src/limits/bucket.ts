/** Allows a burst at once, and then a steady rate. */
export class TokenBucket {
  readonly #burst: number;
  readonly #msEach: number;
  /** When all that has been taken will have come back. */
  #fullAt = 0;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#msEach = 1000 / perSecond;
  }

  /** Takes one, if there is one. */
  take(now = performance.now()): boolean {
    const fullAt = Math.max(this.#fullAt, now) + this.#msEach;
    if (Math.round(fullAt - now) > this.#burst * this.#msEach) return false;
    this.#fullAt = fullAt;
    return true;
  }

  isFull(now = performance.now()): boolean {
    return this.#fullAt <= now;
  }
}
