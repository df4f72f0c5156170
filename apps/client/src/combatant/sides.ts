import type { Line } from "@affray/protocol/client";

/** The players' side first, then the others as listed. */
export function sidesOf(combatants: readonly { side: string; player?: boolean }[]): string[] {
  return [...new Set([...combatants.filter(({ player }) => player), ...combatants].map(({ side }) => side))];
}

const SIDE_COLOURS = 4;

/** Sets `--side` to the side's colour. */
export function sideClass(sides: readonly string[], side: string): string {
  return `side-${sides.indexOf(side) % SIDE_COLOURS}`;
}

/** As the server reads them: capitals and spaces do not tell two sides apart. */
export function sameSide(one: string, other: string): boolean {
  const folded = (side: string) => side.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return folded(one) === folded(other);
}

export const PARTY = "party";
const FOES = "foes";

/** The sides that a combatant can be added to: in `sidesOf`'s order, and at least two. */
export function sideChoices(everyone: readonly Pick<Line, "side" | "player">[]): string[] {
  const sides = sidesOf(everyone).filter((side, index, all) => all.findIndex((one) => sameSide(one, side)) === index);
  if (sides.length > 1) return sides;
  const [only = PARTY] = sides;
  const isParty = sameSide(only, PARTY) || (!sameSide(only, FOES) && everyone.some(({ player }) => player));
  return isParty ? [only, FOES] : [PARTY, only];
}
