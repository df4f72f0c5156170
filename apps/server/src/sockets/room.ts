import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import { audienceOf, type Refusal } from "@affray/protocol";
import { BAD_TOKEN } from "../failures.ts";
import type { Pass } from "../fights/group.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import { coalesce } from "../util/coalesce.ts";
import { Frames } from "./frames.ts";
import { Presence } from "./presence.ts";
import { textFrame } from "./text-frame.ts";
import { Watcher } from "./watcher.ts";
import type { Wire } from "./wire.ts";

const CROWD_SLICE = 200;
/** How long one pass through the crowd may stand aside for the table: about twice what the pass itself takes. */
const PATIENCE_MS_PER_SPECTATOR = 0.02;
const PRESENCE_DELAY_MS = 50;

const rooms = new WeakMap<LiveFight, Room>();

/** The sockets that follow one fight on this node. It lasts while there are any. */
export class Room {
  readonly fight: LiveFight;
  /** The referee and the players, who are served before the crowd. */
  readonly #table = new Set<Watcher>();
  readonly #crowd = new Set<Watcher>();
  readonly #presence: Presence;
  #frames: Frames;
  #presenceShown = "";
  #presenceTimer: NodeJS.Timeout | undefined;
  #reportOwed = false;

  static of(fight: LiveFight): Room {
    const room = rooms.get(fight) ?? new Room(fight);
    rooms.set(fight, room);
    return room;
  }

  private constructor(fight: LiveFight) {
    this.fight = fight;
    this.#frames = new Frames(fight);
    const here = () => ({ seats: [...this.#table].map(({ pass }) => pass.seat.id), spectators: this.#crowd.size });
    this.#presence = new Presence(fight, here, () => this.#showPresenceSoon());
    this.#presence.report({ wantsReply: true });
    fight.on("advanced", this.#deliver).on("reseated", this.#checkPasses).on("retired", this.#dismiss);
  }

  get frames(): Frames {
    if (this.#frames.head !== this.fight.head) this.#frames = new Frames(this.fight);
    return this.#frames;
  }

  admit(pass: Pass, wire: Wire, cursor: number | undefined): Watcher {
    const { seat } = pass;
    const head = this.fight.head.seq;
    const watcher = new Watcher(this, pass, wire, cursor ?? head);
    (watcher.isSpectator ? this.#crowd : this.#table).add(watcher);
    this.#countWatchers();

    wire.gather();
    if (cursor === undefined) wire.write(this.frames.welcomeWithView(seat, audienceOf(seat.role)));
    else wire.send({ type: "welcome", seat, head, now: Date.now() });
    void watcher.catchUp();
    wire.send(this.#presence.message);
    // This socket now knows a later state than the rest, so the next one goes out even if it looks unchanged.
    this.#presenceShown = "";
    return watcher;
  }

  leave(watcher: Watcher): void {
    (watcher.isSpectator ? this.#crowd : this.#table).delete(watcher);
    this.#countWatchers();
    if (this.fight.watchers > 0) return;

    rooms.delete(this.fight);
    clearTimeout(this.#presenceTimer);
    this.#presence.close();
    this.fight.off("advanced", this.#deliver).off("reseated", this.#checkPasses).off("retired", this.#dismiss);
  }

  readonly #deliver = (): void => {
    for (const watcher of this.#table) {
      watcher.wire.gather();
      void watcher.catchUp();
    }
    if (this.#crowd.size > 0) this.#serveCrowd().catch(this.fight.report);
  };

  /** Entries that come during a pass are not queued: each spectator gets all that it lacks in one frame. */
  readonly #serveCrowd = coalesce(() => this.#throughCrowd((watcher) => watcher.catchUp()));

  readonly #checkPasses = (): void => {
    for (const { pass, wire } of [...this.#table, ...this.#crowd]) {
      if (!this.fight.group.honours(pass)) wire.close(BAD_TOKEN);
    }
    this.#showPresenceSoon();
  };

  readonly #dismiss = (reason: Refusal): void => {
    for (const { wire } of [...this.#table, ...this.#crowd]) wire.close(reason);
  };

  /**
   * Yields before each slice, and waits a little for commands under way. So the table is answered while a large crowd
   * is served, and a burst of entries costs a spectator one write.
   */
  async #throughCrowd(serve: (watcher: Watcher) => unknown): Promise<void> {
    const patientUntil = performance.now() + this.#crowd.size * PATIENCE_MS_PER_SPECTATOR;
    let served = 0;
    for (const watcher of this.#crowd) {
      if (served++ % CROWD_SLICE === 0) {
        await yieldToEvents();
        while (this.fight.queue.length > 0 && performance.now() < patientUntil) await sleep(1);
      }
      serve(watcher);
    }
  }

  #countWatchers(): void {
    this.fight.watchers = this.#table.size + this.#crowd.size;
    this.fight.usedAt = Date.now();
    this.#reportOwed = true;
    this.#showPresenceSoon();
  }

  /** The larger the crowd, the longer the wait, so that comings and goings take a bounded share of the node. */
  #showPresenceSoon(): void {
    this.#presenceTimer ??= setTimeout(() => this.#showPresence(), PRESENCE_DELAY_MS + this.#crowd.size);
  }

  #showPresence(): void {
    this.#presenceTimer = undefined;
    if (this.#reportOwed) this.#presence.report();
    this.#reportOwed = false;

    const json = JSON.stringify(this.#presence.message);
    if (json === this.#presenceShown) return;
    this.#presenceShown = json;
    const frame = textFrame(json);
    for (const { wire } of this.#table) wire.writeFrame(frame);
    this.#throughCrowd(({ wire }) => wire.writeFrame(frame)).catch(this.fight.report);
  }
}
