import type { Combatant, Point } from "@affray/protocol/client";
import { isDeadOrFled } from "../combatant/health.ts";
import { placeLabels } from "./labels.ts";
import { clamp, distance, type Layout, type Placement, type Size, TOKEN_RADIUS } from "./layout.ts";

export interface MapLayout extends Layout {
  pixelsPerFoot: number;
  /** The side of one square of the grid. */
  squareFeet: number;
  toPixels(feet: Point): Point;
  toFeet(pixels: Point): Point;
}

const BODY_FEET = 5;
const LEAST_SPAN_FEET = 20;
const SQUARES_FEET = [5, 10, 20, 50, 100, 500, 1_000, 10_000];
const LEAST_SCALE = 0.55;
/** Between centres, in radii: enough to show an arrow between neighbours. */
const SPACING = 2.5;
/** How far a mount shows from behind its rider, in radii. */
const MOUNT_OFFSET = 0.95;

/** Fits a map in feet around all who are neither dead nor fled, and the points in `alsoShow`. */
export function layOutMap(combatants: readonly Combatant[], size: Size, alsoShow: readonly Point[] = []): MapLayout {
  const { width, height } = size;
  const placed = combatants.flatMap((combatant) => (combatant.at ? [{ combatant, at: combatant.at }] : []));
  const present = placed.filter(({ combatant }) => !isDeadOrFled(combatant));
  const standing = present.length > 0 ? present : placed;
  const points = [...standing.map(({ at }) => at), ...alsoShow];
  const across = extentOf(points.map(({ x }) => x));
  const down = extentOf(points.map(({ y }) => y));

  const mostScale = clamp(Math.min(width / 560, height / 380), 0.8, 2);
  const margin = { x: Math.min(width * 0.2, 130 * mostScale), y: 48 * mostScale };
  const pixelsPerFoot = Math.max(
    0.001,
    Math.min((width - margin.x * 2) / across.span, (height - margin.y * 2) / down.span),
  );
  const roomEach = Math.sqrt((width * height) / Math.max(standing.length, 1)) / (TOKEN_RADIUS * 4.6);
  const toScale = (BODY_FEET * pixelsPerFoot) / (TOKEN_RADIUS * SPACING);
  const scale = clamp(Math.max(toScale, Math.min(roomEach, mostScale * 0.9)), LEAST_SCALE, mostScale);

  const toPixels = ({ x, y }: Point) => ({
    x: width / 2 + (x - across.middle) * pixelsPerFoot,
    y: height / 2 + (y - down.middle) * pixelsPerFoot,
  });
  const everyone: Placement[] = standing.map(({ combatant, at }) => ({ combatant, ...toPixels(at) }));
  const riders = ridersOf(everyone);
  const placements = everyone.filter((placement) => !riders.has(placement));
  spreadOut(placements, TOKEN_RADIUS * scale, size);
  placeLabels(placements, scale, size);
  const offset = TOKEN_RADIUS * scale * MOUNT_OFFSET;
  const mounts = [...riders].map(
    ([{ combatant }, { x, y }]): Placement => ({ combatant, x: x - offset, y: y + offset * 0.6, isMount: true }),
  );
  const gone = placed
    .filter((one) => !standing.includes(one))
    .map(({ combatant, at }): Placement => ({ combatant, ...toPixels(at), gone: true }))
    .filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);

  return {
    placements: [...gone, ...mounts, ...placements],
    scale,
    leastHeight: (standing.length * (TOKEN_RADIUS * LEAST_SCALE * 3.6) ** 2) / width,
    pixelsPerFoot,
    squareFeet: SQUARES_FEET.find((feet) => feet * pixelsPerFoot >= 14) ?? 100_000,
    toPixels,
    toFeet: ({ x, y }) => ({
      x: across.middle + (x - width / 2) / pixelsPerFoot,
      y: down.middle + (y - height / 2) / pixelsPerFoot,
    }),
  };
}

/** Each mount's rider. The two share one point, and nudging them apart would mix up the pairs. */
function ridersOf(placements: readonly Placement[]): Map<Placement, Placement> {
  const riders = new Map<Placement, Placement>();
  for (const rider of placements) {
    const id = rider.combatant.links.find(({ kind }) => kind === "rides")?.to;
    const mount = id && placements.find(({ combatant }) => combatant.id === id);
    if (mount && distance(rider, mount) < 1) riders.set(mount, rider);
  }
  return riders;
}

function extentOf(values: number[]): { middle: number; span: number } {
  if (values.length === 0) return { middle: 0, span: LEAST_SPAN_FEET };
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, span: Math.max(most - least, LEAST_SPAN_FEET) };
}

const MOST_PASSES = 80;

/** A token never shrinks below reading size, so on a wide map neighbours are nudged apart until none overlap. */
function spreadOut(placements: Placement[], radius: number, { width, height }: Size): void {
  const apart = radius * SPACING;
  for (let pass = 0, crowded = true; crowded && pass < MOST_PASSES; pass++) {
    crowded = false;
    for (const [index, a] of placements.entries()) {
      for (const b of placements.slice(0, index)) {
        const push = (apart - distance(a, b)) / 2;
        if (push < 0.25) continue;
        crowded = true;
        // Each pass adds a wider angle, so that a straight line with no room to stretch bends instead.
        const angle = Math.atan2(a.y - b.y, a.x - b.x) + (Math.sin(index * 2.4) * pass) / MOST_PASSES;
        a.x += Math.cos(angle) * push;
        a.y += Math.sin(angle) * push;
        b.x -= Math.cos(angle) * push;
        b.y -= Math.sin(angle) * push;
      }
      a.x = clamp(a.x, radius, width - radius);
      a.y = clamp(a.y, radius, height - radius);
    }
  }
}
