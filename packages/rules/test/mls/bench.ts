import { mls } from "../../src/rulesets/mls/index.ts";
import { arena } from "../support/arena.ts";

/** Tough enough that no wound calls for a Shock Roll unless a test says so. */
const STURDY = { hitPoints: 100 };

function linesOf(sheets, side) {
  return Object.entries(sheets).map(([id, { from, player, wounds, mount, ...sheet }]) => {
    const line = { side, from, player, wounds, mount, sheet: from ? sheet : { ...STURDY, ...sheet } };
    return [id, Object.fromEntries(Object.entries(line).filter(([, value]) => value !== undefined))];
  });
}

/** Two sides at the first turn's start. A sheet's gaps are skill 4, damage 2, Body 2, a sword and no armour. */
export function lineUp(party, foes, options = {}) {
  const bench = arena(mls, Object.fromEntries([...linesOf(party, "party"), ...linesOf(foes, "foes")]), options);
  return {
    ...bench,
    heading: () => bench.step().heading,
    tags: (fighter) => bench.describe(fighter).tags,
    rank: (fighter) => bench.describe(fighter).rank,
    stat: (fighter, label) => bench.describe(fighter).stats.find((stat) => stat.label === label)?.value,
    /** The ids of the foes within a fighter's reach. */
    facing: (fighter) => bench.describe(fighter).links.flatMap(({ to, kind }) => (kind === "melee" ? [to] : [])),
    allowed: (fighter) => bench.actions(fighter).flatMap(({ id, why }) => (why ? [] : [id])),
    /** The rules that the last step named in words. */
    told: () => bench.log.flatMap(({ type, rule }) => (type === "noted" ? [rule] : [])),
    /** What was added to each of a fighter's rolls under one rule, in the last step. */
    bonuses: (fighter, rule = "Combat Roll") =>
      bench.rolls(rule).flatMap(({ by, total, natural }) => (by === fighter ? [total - natural] : [])),
  };
}

/** Two sides, with the first turn's positions taken on standing orders. */
export function battle(party, foes, options) {
  const bench = lineUp(party, foes, options);
  bench.play();
  return bench;
}

/** The first fighter against the rest, at the first round. */
export function duel(sheets, options) {
  const [first, ...rest] = Object.entries(sheets);
  return battle(Object.fromEntries([first]), Object.fromEntries(rest), options);
}

/** `count` of one sheet, as ork1, ork2 and so on. */
export function several(count, name, sheet = {}) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}${index + 1}`, sheet]));
}

/** Three dice that show this sum. */
export function d(sum) {
  return [0, 1, 2].map((index) => Math.floor((sum + index) / 3));
}

/** A plain failure, at any bonus from 0 to 4. */
export const MISS = d(10);

/** Puts a lasting condition with this effect on a fighter. */
export function bewitch(fighter, effect) {
  fighter.conditions.push({ name: "spell", through: null, effect });
}
