import type { Combatant, Point } from "@affray/protocol/client";

export interface Size {
  width: number;
  height: number;
}

/** A token's radius with its ring of health, before any scaling. */
export const TOKEN_RADIUS = 27;
/** From a token's centre to its label, clear of the halo around a selected one. */
export const LABEL_OFFSET = TOKEN_RADIUS + 6;
export const LABEL_LINE = 15;
export const LETTER_WIDTH = 6.6;

export type LabelSide = "above" | "below" | "left" | "right";

/** Where a token stands, in pixels. */
export interface Placement extends Point {
  combatant: Combatant;
  /** Dead or fled: drawn small, and never nudged. */
  gone?: boolean;
  /** Drawn small, tucked behind its rider. */
  isMount?: boolean;
  /** Absent where a crowd leaves no room for it. */
  label?: { side: LabelSide; letters: number };
}

export interface Layout {
  placements: Placement[];
  /** Of tokens and their labels. */
  scale: number;
  /** The least height at which the tokens stay readable. It depends on the width alone. */
  leastHeight: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point at that distance from `from`, in the direction of `to`. */
export function toward(from: Point, to: Point, length: number): Point {
  const fraction = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
