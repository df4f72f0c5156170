import type { Combatant, Entry, View } from "@affray/protocol/client";
import { signal } from "@preact/signals";
import { type Narration, narrationOf } from "../log/lines.ts";

/** A moment in the playing out of one entry. */
export interface Moment {
  seq: number;
  before: View;
  /** The events told so far. The last is the one on show. */
  told: Narration[];
}

const BEAT_MS = { least: 220, most: 900 };
const LONGEST_MS = 7_000;

/** Plays a resolution out die by die. It is only a show: the controls are already those of the next step. */
export class Playback {
  readonly moment = signal<Moment>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Ends within `spareMs`, by quickening and then by telling several events at a time. */
  play(entry: Entry, before: View, spareMs: number): void {
    this.skip();
    const events = narrationOf(entry);
    const totalMs = Math.min(spareMs, LONGEST_MS);
    if (totalMs < BEAT_MS.least || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const stride = Math.ceil((events.length * BEAT_MS.least) / totalMs);
    const beatMs = Math.min((totalMs * stride) / events.length, BEAT_MS.most);
    const show = (count: number) => {
      this.moment.value = { seq: entry.seq, before, told: events.slice(0, count) };
      this.#timer = setTimeout(() => (count < events.length ? show(count + stride) : this.skip()), beatMs);
    };
    show(events[0]?.type === "began" ? 2 : 1);
  }

  skip(): void {
    clearTimeout(this.#timer);
    this.moment.value = undefined;
  }
}

/** Everyone has moved, but wounds and deaths show only once they have been told. */
export function viewAt({ before, told }: Moment, after: View): View {
  const combatants = after.combatants.map((now) => {
    const then = before.combatants.find(({ id }) => id === now.id);
    return then
      ? told.reduce<Combatant>((sofar, event) => afterEvent(sofar, event, now), { ...then, at: now.at })
      : now;
  });
  return { ...before, combatants, waiting: { referee: false, combatants: [] } };
}

function afterEvent(combatant: Combatant, event: Narration, final: Combatant): Combatant {
  if (!("combatant" in event) || event.combatant !== combatant.id) return combatant;
  if (event.type === "became") return { ...combatant, status: event.status };
  const change = (event.amount ?? 0) * (event.type === "wounded" ? -1 : 1);
  return { ...combatant, health: final.health, hp: combatant.hp === undefined ? undefined : combatant.hp + change };
}

/** The log, with the entry on show cut off where the telling has got to. */
export function entriesAt(moment: Moment | undefined, entries: readonly Entry[]): readonly Entry[] {
  return moment
    ? entries.map((entry) => (entry.seq === moment.seq ? { ...entry, events: moment.told } : entry))
    : entries;
}
