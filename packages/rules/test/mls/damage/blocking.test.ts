import { expect, test } from "vitest";
import { d, duel, MISS, several } from "../bench.ts";

test("the shield comes off first, then armour, never below 0", () => {
  const { brenna, play, log } = duel({ brenna: { shield: 3, armour: 5 }, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 5] });
  expect(brenna.wounds).toBe(0);
  expect(log.find(({ type }) => type === "wounded").wound.modifiers).toEqual([
    { reason: "shield", value: -3 },
    { reason: "armour", value: -2 },
  ]);
});

test("a shield wears only when it blocks more than its value, even if armour stops the rest", () => {
  const { brenna, play, stat, log } = duel({ brenna: { shield: 3, armour: 9 }, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 3] });
  play({ brenna: MISS, ork: [...d(12), 6] });
  expect(stat(brenna, "Shield")).toBe("3, medium");
  play({ brenna: d(11), ork: [...d(12), 4] });
  expect(stat(brenna, "Shield")).toBe("2, medium");
  expect(log.at(-1).text).toContainEqual({ of: "brenna", secret: "2", otherwise: "less" });
});

test("a shield worn to 0 is destroyed, until the referee repairs it", () => {
  const { brenna, play, stat, rule, told } = duel({ brenna: { shield: 1 }, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 2] });
  expect(told()).toEqual(["Shield Damage"]);
  play({ brenna: d(11), ork: [...d(12), 2] });
  expect([brenna.wounds, stat(brenna, "Shield")]).toEqual([3, "destroyed"]);
  rule(brenna, "repair");
  expect(stat(brenna, "Shield")).toBe("1, medium");
});

test.each([
  ["by default the worst", [], 2],
  ["or the one chosen after all rolls", ["1"], 6],
])("only one blow is blocked, %s", (_, answer, wounds) => {
  const { brenna, play, told } = duel({ brenna: { shield: 7 }, ...several(2, "ork") });
  play({ brenna: [...d(12), ...answer], ork1: [...d(13), 2], ork2: [...d(13), 6] });
  expect([brenna.wounds, told()]).toEqual([wounds, ["Multiple Attackers"]]);
});

test("by default, a shield is not worn on a blow when blocking another saves as much", () => {
  const { brenna, play, stat } = duel({ brenna: { shield: 5, armour: 7 }, ...several(2, "ork") });
  play({ brenna: d(12), ork1: [...d(13), 6], ork2: [...d(13), 2] });
  expect([brenna.wounds, stat(brenna, "Shield")]).toEqual([0, "5, medium"]);
});

test("of two blows that cost the same, the poisoned one is blocked", () => {
  const { brenna, play, tags } = duel({ brenna: { shield: 5 }, ork1: {}, ork2: { poison: true } });
  play({ brenna: d(12), ork1: [...d(13), 2], ork2: [...d(13), 2] });
  expect([brenna.wounds, tags(brenna)]).toEqual([2, []]);
});

test("of two blocks that save the same, the one that stops a blow whole is taken", () => {
  const { play, log } = duel({ brenna: { shield: 3, armour: 2 }, ...several(2, "ork") });
  play({ brenna: d(12), ork1: [...d(13), 6], ork2: [...d(13), 5] });
  expect(log.filter(({ type }) => type === "wounded").map(({ amount }) => amount)).toEqual([0, 4]);
});

test.each([
  [7, 0],
  [3, 1],
])("with a shield of %i and a parrying dagger, the better one blocks", (shield, wounds) => {
  const { brenna, play } = duel({ brenna: { arms: 3, shield, offHand: ["parrying-dagger"] }, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 6] });
  expect(brenna.wounds).toBe(wounds);
});

test("a block that saves one point more is taken before one that keeps poison out", () => {
  const { brenna, play } = duel({ brenna: { shield: 5 }, ork1: { poison: true }, ork2: {} });
  play({ brenna: d(12), ork1: [...d(13), 4], ork2: [...d(13), 6] });
  expect(brenna.wounds).toBe(4 + 1);
});
