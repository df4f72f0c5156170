import type { Point } from "@affray/protocol";
import { isFighting } from "../../kit/index.ts";
import { bearingOf, CONTACT, crowdAround, ELBOW_ROOM, MELEE_RANGE, pointAt, span, spotAround } from "./field.ts";
import { mountOf, putAt, riderOf } from "./mounts.ts";
import type { Board, Figure } from "./types.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const FILES = 20;
/** A line this long has its ends within melee range of the whole of a line in contact with it. */
const CLOSE_LINE = 8.5;

/** Sets each side `distance` feet from its foes. Whoever the referee has already put somewhere stays there. */
export function place(newcomers: readonly Figure[], scene: Board): void {
  const ridden = new Set(newcomers.map((figure) => mountOf(figure, scene)));
  const sides = new Map<string, Figure[]>();
  for (const figure of newcomers) {
    if (figure.state.placed || ridden.has(figure)) continue;
    const rider = scene.fighters.length > newcomers.length ? riderOf(figure, scene) : undefined;
    if (rider?.state.placed) putAt(figure, { ...rider.state.at }, scene);
    else if (sides.has(figure.side)) sides.get(figure.side)?.push(figure);
    else sides.set(figure.side, [figure]);
  }
  for (const figure of newcomers) if (figure.state.placed) putAt(figure, figure.state.at, scene);

  const close = scene.options.distance <= MELEE_RANGE;
  const groups = [...sides.values()];
  // The many gather round the few, so that each of them has a foe within reach.
  if (close) groups.sort((a, b) => a.length - b.length);
  for (const group of groups) placeSide(group, close, scene);
}

function placeSide(group: readonly Figure[], close: boolean, scene: Board): void {
  const side = group[0]?.side;
  const present = scene.fighters.filter((figure) => figure.state.placed && isFighting(figure));
  const foes = present.filter((figure) => figure.side !== side);
  const friends = present.filter((figure) => figure.side === side);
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
    group.forEach((figure, index) => {
      const at = foes[Math.floor((index * foes.length) / group.length)]?.state.at ?? centre;
      putAt(figure, spotAround(at, distance, bearing, crowdAround(at, distance + ELBOW_ROOM, figure, scene)), scene);
    });
    return;
  }
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  const depth = Math.max(...foes.map(({ state: { at } }) => (at.x - centre.x) * dx + (at.y - centre.y) * dy));
  const front = { x: centre.x + dx * (depth + distance), y: centre.y + dy * (depth + distance) };
  formUp(group, front, bearing, CONTACT, FILES, scene);
}

/** Ranks that face away from `bearing`, with the middle of the first at `front`. Taken places are passed over. */
function formUp(group: readonly Figure[], front: Point, bearing: number, spacing: number, most: number, scene: Board) {
  const files = Math.min(group.length, most);
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  // Lines run the same way whichever side they face, so that the first listed meets the first listed.
  const hand = dx < 0 ? -1 : 1;
  const taken = scene.fighters.filter(({ state }) => state.placed).map(({ state }) => state.at);
  let index = 0;
  for (const figure of group) {
    let at: Point;
    do {
      const across = ((index % files) - (files - 1) / 2) * spacing * hand;
      const back = Math.floor(index / files) * CONTACT;
      at = pointAt(front.x + dx * back - dy * across, front.y + dy * back + dx * across);
      index++;
    } while (index <= group.length + taken.length * 2 && taken.some((other) => span(at, other) < ELBOW_ROOM));
    putAt(figure, at, scene);
  }
}

/** The first side comes from the west and the second from the east; others from the flanks, and then between. */
function homeBearing(side: string | undefined, scene: Board): number {
  const index = [...new Set(scene.fighters.map((figure) => figure.side))].indexOf(side ?? "");
  return [Math.PI, 0, Math.PI / 2, -Math.PI / 2][index] ?? index * 2.4;
}

function centreOf(figures: readonly Figure[]): Point {
  if (figures.length === 0) return ORIGIN;
  const sum = figures.reduce(({ x, y }, { state: { at } }) => ({ x: x + at.x, y: y + at.y }), ORIGIN);
  return { x: sum.x / figures.length, y: sum.y / figures.length };
}
