import type { Point } from "@affray/protocol";
import { isFighting } from "../../kit/index.ts";
import { bearingOf, CONTACT, crowdAround, ELBOW_ROOM, MELEE_RANGE, pointAt, span, spotAround } from "./field.ts";
import { mountOf, putAt } from "./mounts.ts";
import type { Fighter, Scene } from "./types.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const FILES = 20;
/** A line this long has its ends within melee range of the whole of a line in contact with it. */
const CLOSE_LINE = 8.5;

/** Sets each side `distance` feet from its foes. Whoever the referee has already put somewhere stays there. */
export function place(newcomers: readonly Fighter[], scene: Scene): void {
  const ridden = new Set(newcomers.map((fighter) => mountOf(fighter, scene)));
  const sides = new Map<string, Fighter[]>();
  for (const fighter of newcomers) {
    if (fighter.state.placed || ridden.has(fighter)) continue;
    if (sides.has(fighter.side)) sides.get(fighter.side)?.push(fighter);
    else sides.set(fighter.side, [fighter]);
  }
  for (const fighter of newcomers) if (fighter.state.placed) putAt(fighter, fighter.state.at, scene);

  const close = scene.options.distance <= MELEE_RANGE;
  const groups = [...sides.values()];
  // The many gather round the few, so that each of them has a foe within reach.
  if (close) groups.sort((a, b) => a.length - b.length);
  for (const group of groups) placeSide(group, close, scene);
}

function placeSide(group: readonly Fighter[], close: boolean, scene: Scene): void {
  const side = group[0]?.side;
  const present = scene.fighters.filter((fighter) => fighter.state.placed && isFighting(fighter));
  const foes = present.filter((fighter) => fighter.side !== side);
  const friends = present.filter((fighter) => fighter.side === side);
  const { distance } = scene.options;
  const home = homeBearing(side, scene);
  if (foes.length === 0) {
    const spacing = close ? Math.max(2.8, Math.min(CONTACT, CLOSE_LINE / (group.length - 1))) : CONTACT;
    formUp(group, centreOf(friends), home, spacing, close ? group.length : FILES, scene);
    return;
  }

  const centre = centreOf(foes);
  const bearing = friends.length > 0 ? bearingOf(centre, centreOf(friends)) : home;
  if (close) {
    group.forEach((fighter, index) => {
      const at = foes[Math.floor((index * foes.length) / group.length)]?.state.at ?? centre;
      putAt(fighter, spotAround(at, distance, bearing, crowdAround(at, distance + ELBOW_ROOM, fighter, scene)), scene);
    });
    return;
  }
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  const depth = Math.max(...foes.map(({ state: { at } }) => (at.x - centre.x) * dx + (at.y - centre.y) * dy));
  const front = { x: centre.x + dx * (depth + distance), y: centre.y + dy * (depth + distance) };
  formUp(group, front, bearing, CONTACT, FILES, scene);
}

/** Ranks that face away from `bearing`, with the middle of the first at `front`. Taken places are passed over. */
function formUp(group: readonly Fighter[], front: Point, bearing: number, spacing: number, most: number, scene: Scene) {
  const files = Math.min(group.length, most);
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  // Lines run the same way whichever side they face, so that the first listed meets the first listed.
  const hand = dx < 0 ? -1 : 1;
  const taken = scene.fighters.filter(({ state }) => state.placed).map(({ state }) => state.at);
  let index = 0;
  for (const fighter of group) {
    let at: Point;
    do {
      const across = ((index % files) - (files - 1) / 2) * spacing * hand;
      const back = Math.floor(index / files) * CONTACT;
      at = pointAt(front.x + dx * back - dy * across, front.y + dy * back + dx * across);
      index++;
    } while (index <= group.length + taken.length * 2 && taken.some((other) => span(at, other) < ELBOW_ROOM));
    putAt(fighter, at, scene);
  }
}

/** The first side comes from the west and the second from the east; others from the flanks, and then between. */
function homeBearing(side: string | undefined, scene: Scene): number {
  const index = [...new Set(scene.fighters.map((fighter) => fighter.side))].indexOf(side ?? "");
  return [Math.PI, 0, Math.PI / 2, -Math.PI / 2][index] ?? index * 2.4;
}

function centreOf(fighters: readonly Fighter[]): Point {
  if (fighters.length === 0) return ORIGIN;
  const sum = fighters.reduce(({ x, y }, { state: { at } }) => ({ x: x + at.x, y: y + at.y }), ORIGIN);
  return { x: sum.x / fighters.length, y: sum.y / fighters.length };
}
