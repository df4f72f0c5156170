import type { Combatant, Rank } from "@affray/protocol/client";
import { sidesOf } from "../combatant/sides.ts";
import { clamp, LABEL_LINE, LABEL_OFFSET, type Layout, LETTER_WIDTH, type Size, TOKEN_RADIUS } from "./layout.ts";

export interface RanksLayout extends Layout {
  captions: { text: string; y: number }[];
  /** Where the two forward ranks meet. */
  front: number;
}

interface Row {
  members: Combatant[];
  home: boolean;
  /** On the first row of its rank. */
  rank?: Rank;
}

const FROM_THE_FRONT: Rank[] = ["forward", "back", "approaching"];
const CELL = { least: 76, most: 124, height: TOKEN_RADIUS + LABEL_OFFSET + LABEL_LINE * 3 };
const FRONT_GAP = 44;
const MARGIN = 18;
const SCALE = { least: 0.78, most: 2.6, step: 0.02 };

/** The players' side stands below and all others above, forward ranks facing, as large as the floor allows. */
export function layOutRanks(combatants: readonly Combatant[], { width, height }: Size): RanksLayout {
  const rowsAt = (scale: number) =>
    rowsOf(combatants, Math.max(1, Math.floor((width / scale - MARGIN * 2) / CELL.least)));
  const heightAt = (scale: number) => (rowsAt(scale).length * CELL.height + FRONT_GAP) * scale;

  let scale = clamp(width / 520, 1, SCALE.most);
  const unwrapped = rowsOf(combatants, combatants.length).length;
  const wrapsNeedlessly = () => rowsAt(scale).length > unwrapped && rowsAt(SCALE.least).length === unwrapped;
  while (scale > SCALE.least && (heightAt(scale) > height || wrapsNeedlessly())) scale -= SCALE.step;

  const rows = rowsAt(scale);
  const spare = Math.max(0, height - heightAt(scale));
  const gap = FRONT_GAP * scale + Math.min(spare * 0.5, 70 * scale);
  const top = (spare + FRONT_GAP * scale - gap) / 2;
  const placed = rows.map((row, index) => {
    const start = top + index * CELL.height * scale;
    const y = row.home ? start + gap + TOKEN_RADIUS * scale : start + (CELL.height - TOKEN_RADIUS) * scale;
    return { ...row, y };
  });

  return {
    scale,
    leastHeight: heightAt(SCALE.least),
    front: top + rows.filter(({ home }) => !home).length * CELL.height * scale + gap / 2,
    captions: placed.flatMap(({ rank, y }) => (rank ? [{ text: rank, y }] : [])),
    placements: placed.flatMap(({ members, home, y }) => {
      const cell = Math.min((width / scale - MARGIN * 2) / members.length, CELL.most);
      const label = { side: home ? "below" : "above", letters: Math.floor((cell - 8) / LETTER_WIDTH) } as const;
      const xOf = (index: number) => width / 2 + (index - (members.length - 1) / 2) * cell * scale;
      return members.map((combatant, index) => ({ combatant, label, x: xOf(index), y }));
    }),
  };
}

/** From the top of the floor to the bottom. */
function rowsOf(combatants: readonly Combatant[], mostInRow: number): Row[] {
  const [homeSide] = sidesOf(combatants);
  const half = (home: boolean) =>
    FROM_THE_FRONT.flatMap((rank) => {
      const members = combatants.filter((one) => (one.side === homeSide) === home && (one.rank ?? "forward") === rank);
      const count = Math.ceil(members.length / mostInRow);
      const each = Math.ceil(members.length / count);
      return Array.from({ length: count }, (_, row) => ({
        members: members.slice(row * each, (row + 1) * each),
        home,
        rank: members[0]?.rank && row === 0 ? rank : undefined,
      }));
    });
  return [...half(false).reverse(), ...half(true)];
}
