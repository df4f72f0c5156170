import type { Combatant, Point } from "@affray/protocol/client";

export interface Size {
  width: number;
  height: number;
}

/** A token's radius with its ring of health, before any scaling. */
export const TOKEN_RADIUS = 27;
/** From a token's centre to its words, clear of the halo around a selected one. */
export const LABEL_OFFSET = TOKEN_RADIUS + 6;
export const LABEL_LINE = 15;
export const LETTER_WIDTH = 6.6;

export type LabelSide = "above" | "below" | "left" | "right";

/** Where a token stands, in pixels. */
export interface Spot extends Point {
  combatant: Combatant;
  /** Drawn small, where it fell, and in nobody's way. */
  underfoot?: boolean;
  /** Drawn small, tucked behind its rider. */
  ridden?: boolean;
  /** Absent where a crowd leaves no room for words. */
  label?: { side: LabelSide; letters: number };
}

export interface Layout {
  spots: Spot[];
  /** Of tokens and their words. */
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

/** The point so far along the way from `from` to `to`. */
export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
