import { type Fighter, lotOf, type Resolution, say } from "../../../kit/index.ts";
import { canAct, diceOf, groupByScore } from "../../d20/index.ts";
import type { Family } from "./sheet.ts";

const TIE_DIE = diceOf("1d6");
const TIE = say`to break a tie in Dexterity`;
/** Fair dice almost never tie this often, but people who type in real dice could tie for ever. */
const MOST_REROLLS = 12;

/** One phase: those who have a part in it act by Dexterity, unless they have fallen by then. */
export function phase<T extends Family>(
  scene: Resolution<T>,
  takesPart: (fighter: Fighter<T>) => boolean,
  act: (fighter: Fighter<T>) => void,
): void {
  const actors = scene.fighters.filter((fighter) => canAct(fighter) && takesPart(fighter));
  for (const fighter of byDexterity(actors, scene)) if (canAct(fighter)) act(fighter);
}

/** Highest first. Foes who tie roll 1d6, and again while they tie; friends alone go by lot. */
export function byDexterity<T extends Family>(
  fighters: readonly Fighter<T>[],
  scene: Resolution<T>,
): readonly Fighter<T>[] {
  if (fighters.length < 2) return fighters;
  const sorted = fighters.toSorted((a, b) => dexterityOf(b) - dexterityOf(a) || lotOf(a) - lotOf(b));
  if (!sorted.some((fighter, index) => tiesWithFoe(fighter, sorted[index + 1]))) return sorted;

  let ranks = groupByScore(sorted, dexterityOf);
  for (let attempt = 0; attempt < MOST_REROLLS && ranks.some(isContested); attempt++) {
    const contested = new Set(ranks.filter(isContested).flat());
    const tied = fighters.filter((fighter) => contested.has(fighter));
    const rolls = scene.rollAll(tied.map((by) => ({ by, rule: "Dexterity tie", dice: TIE_DIE, purpose: TIE })));
    const faces = new Map(tied.map((fighter, index) => [fighter, rolls[index]?.total ?? 0]));
    ranks = ranks.flatMap((rank) =>
      isContested(rank) ? groupByScore(rank, (fighter) => faces.get(fighter) ?? 0) : [rank],
    );
  }
  return ranks.flat();
}

function dexterityOf({ sheet }: Fighter<Family>): number {
  return sheet.dexterity;
}

function tiesWithFoe(fighter: Fighter<Family>, next: Fighter<Family> | undefined): boolean {
  return next !== undefined && next.side !== fighter.side && dexterityOf(next) === dexterityOf(fighter);
}

function isContested(rank: readonly Fighter<Family>[]): boolean {
  return rank.some(({ side }) => side !== rank[0]?.side);
}
