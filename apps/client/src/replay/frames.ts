import { type Entry, evolve, type View } from "@affray/protocol/client";
import { narrationOf } from "../log/lines.ts";

/** A moment that this seat can see: an entry, and the fight as it left it. */
export interface Frame {
  entry: Entry;
  view: View;
}

/** A log, as far as it has been read. */
export interface Reel {
  head: number;
  view: View | undefined;
  frames: Frame[];
}

export const EMPTY_REEL: Reel = { head: 0, view: undefined, frames: [] };

/** An entry that neither tells anything nor changes the picture, such as a sealed order, gets no frame. */
export function extended(reel: Reel, entries: readonly Entry[]): Reel {
  const frames = [...reel.frames];
  let { head, view } = reel;
  for (const entry of entries) {
    const before = view;
    head = entry.seq;
    view = entry.events.reduce<View | undefined>(evolve, view);
    if (view && (narrationOf(entry).length > 0 || view.combatants !== before?.combatants))
      frames.push({ entry, view: { ...view, waiting: { referee: false, combatants: [] } } });
  }
  return { head, view, frames };
}

/** The frame on show at that entry. */
export function indexAt(frames: readonly Frame[], seq: number): number {
  return Math.max(
    0,
    frames.findLastIndex(({ entry }) => entry.seq <= seq),
  );
}

/** For the start and for each round fought, the last frame that stands. An undo takes its rounds back. */
export function roundEnds(frames: readonly Frame[]): Frame[] {
  const ends: Frame[] = [];
  for (const frame of frames) {
    // Half a round's wounds belong to neither of its ends.
    if (frame.view.phase === "questions") continue;
    while (ends.length > 0 && (ends.at(-1)?.view.round ?? 0) >= frame.view.round) ends.pop();
    ends.push(frame);
  }
  return ends;
}
