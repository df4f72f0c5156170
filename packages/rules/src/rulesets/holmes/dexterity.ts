import { type Fighter, type Resolution, say } from "../../kit/index.ts";
import { canAct, type D20, diceOf, ranked } from "../d20/index.ts";
import { AVERAGE_SCORE } from "./family.ts";

const TIE_DIE = diceOf("1d6");
const TIE = say`to break a tie in Dexterity`;
/** Fair dice all but never tie this often, but a table's real ones may be typed in alike for ever. */
const MOST_REROLLS = 12;

/** One phase: those who have a part in it act by Dexterity, unless they have fallen by then. */
export function phase<K extends D20>(
  scene: Resolution<K>,
  takesPart: (fighter: Fighter<K>) => boolean,
  act: (fighter: Fighter<K>) => void,
): void {
  const actors = scene.fighters.filter((fighter) => canAct(fighter) && takesPart(fighter));
  for (const fighter of byDexterity(actors, scene)) if (canAct(fighter)) act(fighter);
}

/** Highest first. Foes who tie roll 1d6, and again while they tie; friends alone go in listed order. */
export function byDexterity<K extends D20>(
  fighters: readonly Fighter<K>[],
  scene: Resolution<K>,
): readonly Fighter<K>[] {
  if (fighters.length < 2) return fighters;
  const sorted = fighters.toSorted((a, b) => dexterityOf(b) - dexterityOf(a));
  if (!sorted.some((fighter, index) => tiesWithFoe(fighter, sorted[index + 1]))) return sorted;

  let ranks = ranked(sorted, dexterityOf);
  for (let attempt = 0; attempt < MOST_REROLLS && ranks.some(isContested); attempt++) {
    const tied = ranks.filter(isContested).flat();
    const rolls = scene.rollAll(tied.map((by) => ({ by, rule: "Dexterity tie", dice: TIE_DIE, purpose: TIE })));
    const faces = new Map(tied.map((fighter, index) => [fighter, rolls[index]?.total ?? 0]));
    ranks = ranks.flatMap((rank) => (isContested(rank) ? ranked(rank, (fighter) => faces.get(fighter) ?? 0) : [rank]));
  }
  return ranks.flat();
}

function dexterityOf({ sheet }: Fighter<D20>): number {
  return sheet.dexterity ?? AVERAGE_SCORE;
}

function tiesWithFoe(fighter: Fighter<D20>, next: Fighter<D20> | undefined): boolean {
  return next !== undefined && next.side !== fighter.side && dexterityOf(next) === dexterityOf(fighter);
}

function isContested(rank: readonly Fighter<D20>[]): boolean {
  return rank.some(({ side }) => side !== rank[0]?.side);
}
