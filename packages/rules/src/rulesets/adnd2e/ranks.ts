import { isFighting } from "../../kit/index.ts";
import { bearingOf, CONTACT, mountOf, nearestFoe, pointFrom, putAt } from "../d20/index.ts";
import type { Board, Figure } from "./kit.ts";

/** The newcomers whose sheets put them behind others of their side. */
export function rearRanks(newcomers: readonly Figure[], scene: Board): Figure[] {
  const mounts = new Set(newcomers.map((figure) => mountOf(figure, scene)));
  const standing = newcomers.filter((figure) => !figure.state.placed && !mounts.has(figure) && isFighting(figure));
  return standing.filter(
    (figure) => rankOf(figure) > 1 && standing.some((other) => other.side === figure.side && rankOf(other) === 1),
  );
}

/** Files them behind the front rank, which is already in place, facing as it does. */
export function fallIn(rear: readonly Figure[], front: readonly Figure[], scene: Board): void {
  const depths = new Map<Figure, number>();
  const mounts = new Set(front.map((figure) => mountOf(figure, scene)));
  for (const figure of rear.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const heads = front.filter((other) => other.side === figure.side && !mounts.has(other));
    const depthOf = (head: Figure) => depths.get(head) ?? 0;
    const head = heads.reduce((shortest, other) => (depthOf(other) < depthOf(shortest) ? other : shortest));
    const depth = Math.max(depthOf(head) + 1, rankOf(figure) - 1);
    depths.set(head, depth);
    putAt(figure, pointFrom(head.state.at, rearwards(heads, scene), depth * CONTACT), scene);
  }
}

/** Straight back from the nearest foe of the middle of the line, squared to the nearest quarter. */
function rearwards(heads: readonly Figure[], scene: Board): number {
  const middle = heads[Math.floor(heads.length / 2)];
  const foe = middle && nearestFoe(middle, scene, Infinity, ({ state }) => state.placed);
  if (!middle || !foe) return Math.PI;
  const quarter = Math.PI / 2;
  return Math.round(bearingOf(foe.state.at, middle.state.at) / quarter) * quarter;
}

function rankOf({ sheet }: Figure): number {
  return sheet.rank ?? 1;
}
