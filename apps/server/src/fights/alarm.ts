import { ok } from "@affray/protocol";
import { dueCommand } from "@affray/rules";
import { guarded } from "./guarded.ts";
import type { LiveFight } from "./live-fight.ts";
import { submit } from "./submit.ts";

/** Any node may fire a deadline. The others wait this much longer than the one that set it, so they seldom race. */
export const HEAD_START_MS = 250;

/** Fires a fight's deadline or automatic step on time, for as long as the fight is in memory. */
export class Alarm {
  readonly #fight: LiveFight;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(fight: LiveFight) {
    this.#fight = fight;
    fight.on("advanced", (origin) => this.set(origin === "here" ? 0 : HEAD_START_MS));
    fight.on("retired", () => this.stop());
    this.set();
  }

  set(delayMs = 0): void {
    clearTimeout(this.#timer);
    const { dueAt } = this.#fight.head.views.referee;
    if (dueAt === null || this.#stopped) return;
    const ring = () => (Date.now() < dueAt ? this.set() : this.#fire().catch(this.#fight.logFailure));
    this.#timer = setTimeout(ring, Math.max(0, dueAt - Date.now()) + delayMs);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #fire(): Promise<void> {
    const fight = this.#fight;
    const { seq } = fight.head;
    const due = guarded(fight, () => ok(dueCommand(fight.loaded())));
    const outcome = due.ok && due.value ? await submit(fight, { by: "server", ...due.value }) : due;
    if (fight.head.seq > seq) return;

    // Trying again would only fail again. The fight waits for a person.
    fight.logger.warn({ seq, refusal: outcome.ok ? undefined : outcome.refusal }, "a deadline could not be fired");
    await fight.services.store.deadlines.drop(fight.id, seq);
  }
}
