import type { Point } from "@affray/protocol";
import { byLot, isFighting, lotOf } from "../../../kit/index.ts";
import type { Fighter, Scene } from "../types.ts";
import { CONTACT, MELEE_RANGE } from "./foes.ts";
import { bearingOf, distance, MIN_SPACING, pointAt, spotAround } from "./geometry.ts";
import { mountOf, putAt } from "./mounts.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const MOST_ABREAST = 20;
/** When two lines this long are in contact, everyone in one is within melee range of everyone in the other. */
const CLOSE_LINE = 8.5;
/** The feet of progress that a fighter gives up to find room. */
const DETOUR = 2;

/** Sets each side `distance` feet from its foes. Whoever the referee has already put somewhere stays there. */
export function place(newcomers: readonly Fighter[], scene: Scene): void {
  const ridden = new Set(newcomers.map((fighter) => mountOf(fighter, scene)));
  const sides = new Map<string, Fighter[]>();
  for (const fighter of byLot(newcomers)) {
    if (fighter.state.placed || ridden.has(fighter)) continue;
    if (sides.has(fighter.side)) sides.get(fighter.side)?.push(fighter);
    else sides.set(fighter.side, [fighter]);
  }
  for (const fighter of newcomers) if (fighter.state.placed) putAt(fighter, fighter.state.at, scene);

  const close = scene.options.distance <= MELEE_RANGE;
  const groups = [...sides.values()].sort((a, b) => meanLot(a) - meanLot(b));
  if (!close && groups.length > 1 && !scene.fighters.some(({ state }) => state.placed)) {
    placeInRing(groups, scene);
    return;
  }
  // The smallest side goes first and the others gather round it, so that everyone has a foe within reach.
  if (close) groups.sort((a, b) => a.length - b.length);
  for (const group of groups) placeSide(group, close, scene);
}

function meanLot(group: readonly Fighter[]): number {
  return group.reduce((sum, fighter) => sum + lotOf(fighter), 0) / group.length;
}

/** On an empty field the sides face inwards from a ring, each `distance` from the next, so that none is in the middle. */
function placeInRing(groups: readonly (readonly Fighter[])[], scene: Scene): void {
  const half = Math.PI / groups.length;
  const widest = (Math.min(MOST_ABREAST, Math.max(...groups.map(({ length }) => length))) - 1) * CONTACT;
  const radius = (scene.options.distance + widest * Math.cos(half)) / 2 / Math.sin(half);
  groups.forEach((group, index) => {
    const bearing = groups.length === 2 ? homeBearing(group[0]?.side, scene) : Math.PI + 2 * half * index;
    const front = { x: radius + Math.cos(bearing) * radius, y: Math.sin(bearing) * radius };
    placeInRanks(group, front, bearing, index === 0 ? -CONTACT : CONTACT, MOST_ABREAST, scene);
  });
}

function placeSide(group: readonly Fighter[], close: boolean, scene: Scene): void {
  const side = group[0]?.side;
  const present = scene.fighters.filter((fighter) => fighter.state.placed && isFighting(fighter));
  const foes = byLot(present.filter((fighter) => fighter.side !== side));
  const friends = present.filter((fighter) => fighter.side === side);
  const gap = scene.options.distance;
  const home = homeBearing(side, scene);
  if (foes.length === 0) {
    const spacing = close ? Math.max(2.8, Math.min(CONTACT, CLOSE_LINE / (group.length - 1))) : CONTACT;
    placeInRanks(group, centreOf(friends), home, -spacing, close ? group.length : MOST_ABREAST, scene);
    return;
  }

  const centre = centreOf(foes);
  const bearing = friends.length > 0 ? bearingOf(centre, centreOf(friends)) : home;
  if (close) {
    group.forEach((fighter, index) => {
      const at = foes[Math.floor((index * foes.length) / group.length)]?.state.at ?? centre;
      putAt(fighter, spotAround(at, gap, bearing, crowdAround(at, gap + MIN_SPACING, fighter, scene)), scene);
    });
    return;
  }
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  const depth = Math.max(...foes.map(({ state: { at } }) => (at.x - centre.x) * dx + (at.y - centre.y) * dy));
  const front = { x: centre.x + dx * (depth + gap), y: centre.y + dy * (depth + gap) };
  placeInRanks(group, front, bearing, CONTACT, MOST_ABREAST, scene);
}

/**
 * Ranks that face away from `bearing`, with the middle of the first at `front`. Taken places are passed over.
 * A negative `spacing` fills them from the other end, so that two lines which face each other run the same way.
 */
function placeInRanks(
  group: readonly Fighter[],
  front: Point,
  bearing: number,
  spacing: number,
  width: number,
  scene: Scene,
) {
  const files = Math.min(group.length, width);
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  const taken = scene.fighters.filter(({ state }) => state.placed).map(({ state }) => state.at);
  let index = 0;
  for (const fighter of group) {
    let at: Point;
    do {
      const across = ((index % files) - (files - 1) / 2) * spacing;
      const back = Math.floor(index / files) * CONTACT;
      at = pointAt(front.x + dx * back - dy * across, front.y + dy * back + dx * across);
      index++;
    } while (index <= group.length + taken.length * 2 && taken.some((other) => distance(at, other) < MIN_SPACING));
    putAt(fighter, at, scene);
  }
}

/** Of two sides, the first listed has the west. More take the west, the east and then the flanks as they arrive. */
function homeBearing(side: string | undefined, scene: Scene): number {
  const listed = sidesOf(scene.fighters);
  const arrived = () => sidesOf(scene.fighters.filter((other) => other.state.placed && other.side !== side));
  const index = listed.length <= 2 ? listed.indexOf(side ?? "") : arrived().length;
  return [Math.PI, 0, Math.PI / 2, -Math.PI / 2][index] ?? index * 2.4;
}

function sidesOf(fighters: readonly Fighter[]): string[] {
  return [...new Set(fighters.map(({ side }) => side))];
}

export function centreOf(fighters: readonly Fighter[]): Point {
  if (fighters.length === 0) return ORIGIN;
  const sum = fighters.reduce(({ x, y }, { state: { at } }) => ({ x: x + at.x, y: y + at.y }), ORIGIN);
  return { x: sum.x / fighters.length, y: sum.y / fighters.length };
}

/** Where `feet` of movement bring it, on its way to a free spot `gap` feet from another. */
export function stepTowards(fighter: Fighter, other: Fighter, gap: number, feet: number, scene: Scene): Point {
  const from = fighter.state.at;
  const goal = other.state.at;
  const remaining = distance(from, goal) - feet;
  const crowd = crowdAround(goal, Math.max(remaining + DETOUR, gap) + MIN_SPACING, fighter, scene);
  if (remaining <= gap) {
    const isInReach = (spot: Point) => distance(from, spot) <= feet + 0.1;
    return spotAround(goal, gap, bearingOf(goal, from), crowd, isInReach);
  }
  // Those who fall short spread out sideways, so that a crowd does not run in single file.
  const isOnTheWay = (spot: Point) => distance(spot, goal) <= remaining + DETOUR;
  return spotAround(from, feet, bearingOf(from, goal), crowd, isOnTheWay, MIN_SPACING / Math.max(feet, 5));
}

/** Where the others stand who are within `feet` of a point. */
function crowdAround(centre: Point, feet: number, fighter: Fighter, scene: Scene): Point[] {
  const crowd: Point[] = [];
  for (const other of scene.fighters) {
    if (other === fighter || other.id === fighter.mount || !other.state.placed || other.status === "fled") continue;
    if (distance(centre, other.state.at) <= feet) crowd.push(other.state.at);
  }
  return crowd;
}
