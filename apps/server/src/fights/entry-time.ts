import type { Clock } from "../store/clock.ts";

/** Nodes read the database's clock a little differently, but by less than this. */
const DISAGREEMENT_MS = 250;

/**
 * The time of the entry after this one. A log's times run backwards only where the clock itself went back. To hold
 * them at a wrong reading would stop the fight's timers, and give the entries of diverged logs the same times.
 */
export function timeAfter({ at }: { at: number }, clock: Clock): number {
  const now = clock.now();
  return at - now < DISAGREEMENT_MS ? Math.max(now, at) : now;
}
