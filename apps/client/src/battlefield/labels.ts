import { badgesOf } from "../combatant/badges.ts";
import { healthText } from "../combatant/health.ts";
import {
  LABEL_LINE,
  LABEL_OFFSET,
  type LabelSide,
  LETTER_WIDTH,
  type Placement,
  type Size,
  TOKEN_RADIUS,
} from "./layout.ts";

type Box = [centreX: number, centreY: number, halfWidth: number, halfHeight: number];

/** A label is tried at each of these lengths. */
const LETTERS = [16, 10];

/** Puts each token's label where it covers nothing, trying first the side away from its foes. */
export function placeLabels(placements: Placement[], scale: number, { width, height }: Size): void {
  const radius = TOKEN_RADIUS * scale;
  const taken = placements.map(({ x, y }): Box => [x, y, radius * 0.9, radius * 0.9]);
  const isFree = ([x, y, halfWidth, halfHeight]: Box) =>
    Math.min(x, width - x) >= halfWidth &&
    Math.min(y, height - y) >= halfHeight &&
    taken.every((box) => Math.abs(box[0] - x) >= box[2] + halfWidth || Math.abs(box[1] - y) >= box[3] + halfHeight);

  for (const placement of placements) {
    const foes = placements.filter(({ combatant }) => combatant.side !== placement.combatant.side);
    const foesLieRight = foes.reduce((sum, { x }) => sum + x - placement.x, 0) >= 0;
    const sides: LabelSide[] = foesLieRight ? ["left", "below", "above", "right"] : ["right", "below", "above", "left"];
    const labels = sides.flatMap((side) => LETTERS.map((letters) => ({ side, letters })));
    placement.label = labels.find((label) => isFree(boxOf(placement, label, scale)));
    if (placement.label) taken.push(boxOf(placement, placement.label, scale));
  }
}

function boxOf({ x, y, combatant }: Placement, { side, letters }: NonNullable<Placement["label"]>, scale: number): Box {
  const lines = [combatant.name, healthText(combatant), badgesOf(combatant).join(", ")].filter(Boolean);
  const halfWidth = (Math.min(letters, Math.max(...lines.map(({ length }) => length))) * LETTER_WIDTH * scale) / 2;
  const halfHeight = (lines.length * LABEL_LINE * scale) / 2;
  const clear = LABEL_OFFSET * scale;
  if (side === "left" || side === "right")
    return [x + (side === "left" ? -1 : 1) * (clear + halfWidth), y, halfWidth, halfHeight];
  return [x, y + (side === "above" ? -1 : 1) * (clear + halfHeight), halfWidth, halfHeight];
}
