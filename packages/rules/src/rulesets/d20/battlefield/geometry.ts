import type { Point } from "@affray/protocol";

/** Fighters keep this far apart where they can, so that each can be seen on the map. */
export const MIN_SPACING = 2.5;
const MAX_COORDINATE = 100_000;

/** Worked in whole tenths of a foot, so that equal distances are equal numbers wherever they lie. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt(Math.round(((a.x - b.x) ** 2 + (a.y - b.y) ** 2) * 100)) / 10;
}

/** To a tenth of a foot, inside the battlefield, and never -0, which JSON cannot hold. */
export function pointAt(x: number, y: number): Point {
  const tidy = (feet: number) => Math.round(Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, feet)) * 10) / 10 + 0;
  return { x: tidy(x), y: tidy(y) };
}

export function bearingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function pointFrom(from: Point, bearing: number, feet: number): Point {
  return pointAt(from.x + Math.cos(bearing) * feet, from.y + Math.sin(bearing) * feet);
}

/** The point `feet` along the way, or the end of it if that is nearer. */
export function towards(from: Point, to: Point, feet: number): Point {
  return distance(from, to) <= feet ? pointAt(to.x, to.y) : pointFrom(from, bearingOf(from, to), feet);
}

const SPOTS = 24;

/**
 * A spot `feet` from a centre. Tries the bearing, and then ever further to either side of it, `angle` at a time.
 * Gives the first `allowed` spot that is clear of the crowd, or else the one with the most room.
 */
export function spotAround(
  centre: Point,
  feet: number,
  bearing: number,
  crowd: readonly Point[],
  allowed?: (spot: Point) => boolean,
  angle = (2 * Math.PI) / SPOTS,
): Point {
  // In a large crowd each newcomer tries slightly different angles, or all would end on the same points.
  const offset = crowd.length >= SPOTS ? 0.2 + ((crowd.length * 0.37) % 0.6) : 0;
  let best = pointFrom(centre, bearing, feet);
  let mostRoom = -1;
  for (let index = 0; index < SPOTS && mostRoom < MIN_SPACING; index++) {
    const steps = (index % 2 ? 1 : -1) * Math.ceil(index / 2) + offset;
    const spot = pointFrom(centre, bearing + steps * angle, feet);
    if (allowed && !allowed(spot)) continue;
    let room = MIN_SPACING;
    for (const other of crowd) room = Math.min(room, distance(spot, other));
    if (room <= mostRoom) continue;
    mostRoom = room;
    best = spot;
  }
  return best;
}
