import { healthText } from "../combatant/health.ts";
import { marksOf } from "../combatant/marks.ts";
import {
  LABEL_LINE,
  LABEL_OFFSET,
  type LabelSide,
  LETTER_WIDTH,
  type Size,
  type Spot,
  TOKEN_RADIUS,
} from "./layout.ts";

/** A centre, and half the width and height. */
type Box = [x: number, y: number, across: number, down: number];

const LETTERS = [16, 10];

/** Gives each token's words the first place where they cover nothing, trying first away from its foes. */
export function placeLabels(spots: Spot[], scale: number, { width, height }: Size): void {
  const radius = TOKEN_RADIUS * scale;
  const taken = spots.map(({ x, y }): Box => [x, y, radius * 0.9, radius * 0.9]);
  const isFree = ([x, y, across, down]: Box) =>
    Math.min(x, width - x) >= across &&
    Math.min(y, height - y) >= down &&
    taken.every((box) => Math.abs(box[0] - x) >= box[2] + across || Math.abs(box[1] - y) >= box[3] + down);

  for (const spot of spots) {
    const foes = spots.filter(({ combatant }) => combatant.side !== spot.combatant.side);
    const foesLieRight = foes.reduce((sum, { x }) => sum + x - spot.x, 0) >= 0;
    const sides: LabelSide[] = foesLieRight ? ["left", "below", "above", "right"] : ["right", "below", "above", "left"];
    const labels = sides.flatMap((side) => LETTERS.map((letters) => ({ side, letters })));
    spot.label = labels.find((label) => isFree(boxOf(spot, label, scale)));
    if (spot.label) taken.push(boxOf(spot, spot.label, scale));
  }
}

function boxOf({ x, y, combatant }: Spot, { side, letters }: NonNullable<Spot["label"]>, scale: number): Box {
  const lines = [combatant.name, healthText(combatant), marksOf(combatant).join(", ")].filter(Boolean);
  const across = (Math.min(letters, Math.max(...lines.map(({ length }) => length))) * LETTER_WIDTH * scale) / 2;
  const down = (lines.length * LABEL_LINE * scale) / 2;
  const clear = LABEL_OFFSET * scale;
  if (side === "left" || side === "right") return [x + (side === "left" ? -1 : 1) * (clear + across), y, across, down];
  return [x, y + (side === "above" ? -1 : 1) * (clear + down), across, down];
}
