import fc from "fast-check";
import { expect, test } from "vitest";
import { diceText, parseDice } from "../src/kit/dice.ts";

test.each([
  ["d6", "1d6"],
  ["1D6", "1d6"],
  ["2d12 +2", "2d12+2"],
  ["1d6+1d3+1d6-1", "2d6+1d3-1"],
  ["7", "7"],
])("%s reads as %s", (typed, meant) => {
  expect(diceText(parseDice(typed))).toBe(meant);
});

test.each(["", "d", "2d", "0d6", "1d0", "1d6-1d4", "1d6+", "1 2", "101d6", "1d1001", "1e9"])(
  '"%s" is not dice',
  (typed) => {
    expect(parseDice(typed)).toBeUndefined();
  },
);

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
