import { describe, expect, test } from "vitest";
import { RULESETS, simulate } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { CATALOGUE, forRandomFights } from "./random.ts";

const RUNS = 500;
/** In standard errors. An honest ruleset strays this far in one comparison in 15,000. */
const TOLERANCE = 4;

function oddsOf(ruleset, combatants, seed) {
  const { sides } = unwrap(simulate(RULESETS, { ruleset, combatants }, { runs: RUNS, seed, rounds: 60 }));
  return Object.fromEntries(Object.entries(sides).map(([side, { chance }]) => [side, chance]));
}

function shuffled(chance, lines) {
  const left = [...lines];
  return lines.map(() => left.splice(chance.between(0, left.length - 1), 1)[0]);
}

describe.each(CATALOGUE)("in $id", { timeout: 300_000 }, ({ id, bestiary }) => {
  // Between equals in MLS's armour, a fight can last for hundreds of rounds.
  const sheet = id === "mls" ? { damage: 5 } : {};

  test("three identical fighters on three sides win a third each", () => {
    const from = id === "mls" ? "dwarf-warrior" : "fighter";
    const lines = ["a", "b", "c"].map((side) => ({ from, side, sheet }));
    const chances = Object.values(oddsOf(id, lines, "thirds"));
    const share = chances.reduce((sum, each) => sum + each) / 3;
    expect(share).toBeGreaterThan(0.25);
    for (const each of chances) {
      expect(Math.abs(each - share)).toBeLessThan(TOLERANCE * Math.sqrt((share * (1 - share)) / RUNS));
    }
  });

  test("shuffling an encounter's lines leaves its odds within sampling error", () => {
    let close = 0;
    forRandomFights(4, (chance) => {
      // Sides of like troops are evenly matched, which is where an advantage shows.
      const troops = [1, 2].map(() => ({ from: chance.pick(bestiary).id, count: chance.between(1, 2), hp: 8 }));
      const sides = ["a", "b", "c"].slice(0, chance.between(2, 3));
      const lines = sides.flatMap((side) => troops.map((line) => ({ ...line, side, sheet })));
      const order = shuffled(chance, lines);
      const [listed, reordered] = [order, order.toReversed()].map((lines) => oddsOf(id, lines, chance.seed()));

      for (const side of sides) {
        const mean = (listed[side] + reordered[side]) / 2;
        const error = Math.sqrt((2 * mean * (1 - mean)) / RUNS);
        expect(Math.abs(listed[side] - reordered[side]), JSON.stringify(order)).toBeLessThanOrEqual(TOLERANCE * error);
        if (mean > 0.15 && mean < 0.85) close++;
      }
    });
    expect(close).toBeGreaterThan(3);
  });
});
