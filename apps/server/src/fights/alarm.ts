import { ok, type Result } from "@affray/protocol";
import { type Due, dueCommand } from "@affray/rules";
import { RESTARTING, RequestError } from "../failures.ts";
import { type Clock, JUMP_MS } from "../store/clock.ts";
import { guarded } from "./guarded.ts";
import type { LiveFight } from "./live-fight.ts";
import { submit } from "./submit.ts";

/** Any node may fire a deadline. The others wait this much longer than the one that set it, so they seldom race. */
export const HEAD_START_MS = 250;
const RETRY_MS = 500;

/**
 * Fires a fight's deadline or automatic step on time, for as long as the fight is in memory. If the clock has jumped
 * since the deadline was set, it moves the deadline as far.
 */
export class Alarm {
  readonly #fight: LiveFight;
  readonly #clock: Clock;
  #timer: NodeJS.Timeout | undefined;
  /** Also withdraws a step that is waiting for its turn. */
  readonly #stopped = new AbortController();
  /** The head whose deadline is being fired. That may wait for its turn, while the sweep finds it overdue. */
  #firing: number | undefined;

  constructor(fight: LiveFight) {
    this.#fight = fight;
    this.#clock = fight.services.store.clock;
    fight.on("advanced", (origin) => this.set(origin === "here" ? 0 : HEAD_START_MS));
    fight.on("retired", () => this.stop());
    this.set();
  }

  set(delayMs = 0): void {
    clearTimeout(this.#timer);
    const { dueAt } = this.#fight.head.views.referee;
    if (dueAt === null || this.#stopped.signal.aborted) return;
    const due = guarded(this.#fight, () => ok(dueCommand(this.#fight.loaded())));
    const waitMs = () => (due.ok && due.value && this.#jumpSince(due.value) ? 0 : dueAt - this.#clock.now());
    const onFailure = (error: unknown) => {
      this.#fight.logFailure(error);
      // The sweep tries again only what is overdue, and a deadline that must be moved may be hours off.
      if (dueAt > this.#clock.now()) this.set(RETRY_MS);
    };
    const ring = () => (waitMs() > 0 ? this.set() : this.#ring(due).catch(onFailure));
    this.#timer = setTimeout(ring, Math.max(0, waitMs()) + delayMs);
  }

  stop(): void {
    this.#stopped.abort(new RequestError(RESTARTING));
    clearTimeout(this.#timer);
  }

  async #ring(due: Result<Due | undefined>): Promise<void> {
    const fight = this.#fight;
    const { seq } = fight.head;
    if (this.#firing === seq) return;
    this.#firing = seq;
    const acting = due.ok && due.value ? this.#act(due.value) : Promise.resolve(due);
    const outcome = await acting.finally(() => {
      if (this.#firing === seq) this.#firing = undefined;
    });
    if (!outcome) return this.set();
    if (fight.head.seq > seq) return;

    // Trying again would only fail again. The fight waits for a person.
    fight.logger.warn({ seq, refusal: outcome.ok ? undefined : outcome.refusal }, "a deadline could not be fired");
    await fight.services.store.deadlines.drop(fight.id, seq);
  }

  /** Moves the deadline or fires it. Gives nothing if it is too early for either. */
  async #act(due: Due): Promise<Result<number> | undefined> {
    const fight = this.#fight;
    const { seq } = fight.head;
    const isInDoubt = this.#jumpSince(due) !== 0 || this.#clock.now() - due.at > JUMP_MS;
    const by = isInDoubt ? await this.#findJump(due) : 0;
    if (by) return submit(fight, { by: "server", id: `retime:${seq}`, command: { type: "retime", dueAt: due.at, by } });
    return this.#clock.now() < due.at
      ? undefined
      : submit(fight, { by: "server", ...due, signal: this.#stopped.signal });
  }

  /** A jump that this node saw, or one that shows in a deadline's having been set in the future. */
  #jumpSince({ setAt }: Due): number {
    const age = this.#clock.now() - setAt;
    return this.#clock.jumpSince(setAt) || (age < -JUMP_MS ? age : 0);
  }

  async #findJump(due: Due): Promise<number> {
    const { id, head, services } = this.#fight;
    // Another node may have seen a jump before this one.
    await this.#clock.sync();
    const jump = this.#jumpSince(due);
    if (jump) return jump;

    // A late deadline is no sign of a jump, unless the log's times went back and the clock has come forward again.
    const [latest, now] = [await services.store.entries.latestTime(id, head.seq), this.#clock.now()];
    return latest > head.at + JUMP_MS && latest <= now ? now - due.setAt : 0;
  }
}
