import type { Point } from "@affray/protocol";
import { isFighting, isHelpless } from "../../kit/index.ts";
import type { D20, Fighter, Scene } from "./types.ts";

export const CONTACT = 5;
export const MELEE_RANGE = 10;
/** Fighters keep this far apart where they can, so that each can be seen on the map. */
export const ELBOW_ROOM = 2.5;
const FIELD_EDGE = 100_000;

/** To the nearest foot, as a referee would measure it. */
export function feetBetween(a: Fighter, b: Fighter): number {
  return Math.round(span(a.state.at, b.state.at));
}

export function span(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function canAct(fighter: Fighter): boolean {
  return isFighting(fighter) && !isHelpless(fighter);
}

export function isFoe(fighter: Fighter, other: Fighter): boolean {
  return other.side !== fighter.side && isFighting(other);
}

export function foesWithin<K extends D20>(fighter: Fighter<K>, feet: number, scene: Scene<K>): Fighter<K>[] {
  return scene.fighters.filter((other) => isFoe(fighter, other) && feetBetween(fighter, other) <= feet);
}

/** Whether a foe who can fight is within `feet`. */
export function isEngaged(fighter: Fighter, scene: Scene, feet = MELEE_RANGE): boolean {
  return scene.fighters.some(
    (other) => isFoe(fighter, other) && feetBetween(fighter, other) <= feet && !isHelpless(other),
  );
}

/** The nearest foe within `feet`. One who is helpless can wait, and so counts as a little further off. */
export function nearestFoe<K extends D20>(
  fighter: Fighter<K>,
  scene: Scene<K>,
  feet = Number.POSITIVE_INFINITY,
  allowed?: (foe: Fighter<K>) => boolean,
): Fighter<K> | undefined {
  let nearest: Fighter<K> | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const other of scene.fighters) {
    if (!isFoe(fighter, other)) continue;
    const away = span(fighter.state.at, other.state.at);
    if (away >= least || Math.round(away) > feet || (allowed && !allowed(other))) continue;
    const weighed = isHelpless(other) ? away + MELEE_RANGE : away;
    if (weighed >= least) continue;
    least = weighed;
    nearest = other;
  }
  return nearest;
}

/** The foe that was named if it is still up and within `feet`, and otherwise the next one that is. */
export function foeInReach<K extends D20>(
  fighter: Fighter<K>,
  named: string | null | undefined,
  feet: number,
  scene: Scene<K>,
): Fighter<K> | undefined {
  const foe = scene.find(named);
  return foe && isFoe(fighter, foe) && feetBetween(fighter, foe) <= feet ? foe : nearestFoe(fighter, scene, feet);
}

/** To a tenth of a foot, inside the field, and never -0, which JSON cannot hold. */
export function pointAt(x: number, y: number): Point {
  const tidy = (feet: number) => Math.round(Math.max(-FIELD_EDGE, Math.min(FIELD_EDGE, feet)) * 10) / 10 + 0;
  return { x: tidy(x), y: tidy(y) };
}

export function bearingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function pointFrom(from: Point, bearing: number, feet: number): Point {
  return pointAt(from.x + Math.cos(bearing) * feet, from.y + Math.sin(bearing) * feet);
}

/** As far along the way as `feet` allow. */
export function towards(from: Point, to: Point, feet: number): Point {
  return span(from, to) <= feet ? pointAt(to.x, to.y) : pointFrom(from, bearingOf(from, to), feet);
}

/** Where the others stand who are within `feet` of a point. */
export function crowdAround(centre: Point, feet: number, fighter: Fighter, scene: Scene): Point[] {
  const crowd: Point[] = [];
  for (const other of scene.fighters) {
    if (other === fighter || other.id === fighter.mount || !other.state.placed || other.status === "fled") continue;
    if (span(centre, other.state.at) <= feet) crowd.push(other.state.at);
  }
  return crowd;
}

const SPOTS = 24;

/** A spot `feet` from a centre, as near the bearing as there is room, or else the least crowded that is `allowed`. */
export function spotAround(
  centre: Point,
  feet: number,
  bearing: number,
  crowd: readonly Point[],
  allowed?: (spot: Point) => boolean,
  angle = (2 * Math.PI) / SPOTS,
): Point {
  // In a crush each newcomer tries different spots, or they would end on the very same points.
  const offset = crowd.length >= SPOTS ? 0.2 + ((crowd.length * 0.37) % 0.6) : 0;
  let best = pointFrom(centre, bearing, feet);
  let most = -1;
  for (let turn = 0; turn < SPOTS && most < ELBOW_ROOM; turn++) {
    const steps = (turn % 2 ? 1 : -1) * Math.ceil(turn / 2) + offset;
    const spot = pointFrom(centre, bearing + steps * angle, feet);
    if (allowed && !allowed(spot)) continue;
    let room = ELBOW_ROOM;
    for (const other of crowd) room = Math.min(room, span(spot, other));
    if (room <= most) continue;
    most = room;
    best = spot;
  }
  return best;
}
