import fc from "fast-check";
import { expect, test } from "vitest";
import { diceText, parseDice } from "../src/kit/dice.ts";

test.each([
  ["d6", "1d6"],
  ["1D6", "1d6"],
  ["2d12 +2", "2d12+2"],
  ["1d6+1d3+1d6-1", "2d6+1d3-1"],
  ["7", "7"],
  ["1-6", "1d6"],
  ["2-8", "2d4"],
  ["1 - 10", "1d10"],
  ["3–18", "3d6"],
  ["2 to 7", "1d6+1"],
  ["1-5", "1d5"],
  ["0-3", "1d4-1"],
  ["1-6+2", "1d6+2"],
  ["1-6+1-4", "1d6+1d4"],
  ["2-8+1d6", "2d4+1d6"],
  ["1d6+1-2", "1d6-1"],
])("%s reads as %s", (typed, meant) => {
  expect(diceText(parseDice(typed))).toBe(meant);
});

test.each([
  "",
  "d",
  "2d",
  "0d6",
  "1d0",
  "1d6-1d4",
  "1d6+",
  "1 2",
  "101d6",
  "1d1001",
  "1e9",
  "8-2",
  "1-1",
  "1-5000",
  "2-1d4",
])('"%s" is not dice', (typed) => {
  expect(parseDice(typed)).toBeUndefined();
});

test("the dice reader takes any text without throwing, and what it reads it can write back", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123456789dD+- ") }));
  fc.assert(
    fc.property(text, (typed) => {
      const dice = parseDice(typed);
      if (dice?.sides.length) expect(parseDice(diceText(dice))?.sides.toSorted()).toEqual(dice.sides.toSorted());
    }),
    { seed: 4747, numRuns: 5_000 },
  );
});

test("the dice of any range have just its lowest and highest totals", () => {
  for (let least = 0; least <= 30; least++) {
    for (let most = least + 1; most <= 120; most++) {
      const { sides, bonus } = parseDice(`${least}-${most}`);
      expect([sides.length + bonus, sides.reduce((sum, size) => sum + size, bonus)]).toEqual([least, most]);
    }
  }
});
