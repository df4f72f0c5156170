import { expect, test } from "vitest";
import { d, duel, lineUp, MISS, several } from "../bench.ts";

test("the three opponents: 17 against 14, 18 and 12 blocks the one hit, and hits nobody", () => {
  const { hero, ork1, order, play, rolls, told } = duel(
    { hero: { skill: 5, shield: 3 }, ...several(3, "ork") },
    { surrounded: true },
  );
  order(hero, "attack", { target: "ork1" });
  play({ hero: d(14), ork1: d(10), ork2: [...d(14), /* damage */ 5], ork3: d(8) });
  expect(rolls("Combat Roll").map(({ total }) => total)).toEqual([17, 14, 18, 12]);
  expect([hero.wounds, ork1.wounds]).toEqual([2, 0]);
  expect(told()).toContain("Multiple Attackers");
});

test("one who beats all its opponents hits only its target, and by default attacks it again", () => {
  const { brenna, ork1, ork2, order, play, standing } = duel({ brenna: {}, ...several(2, "ork") });
  order(brenna, "attack", { target: "ork2" });
  play({ brenna: [...d(14), 3], ork1: d(12), ork2: d(12) });
  expect([brenna.wounds, ork1.wounds, ork2.wounds]).toEqual([0, 0, 3]);
  expect(standing(brenna).args.target).toBe("ork2");
});

test("a natural 18 blocks all opponents", () => {
  const { brenna, ork1, play } = duel({ brenna: {}, ...several(2, "ork", { skill: 9, armour: 9 }) });
  play({ brenna: [6, 6, 6, 1, 1], ork1: d(17), ork2: d(17) });
  expect([brenna.wounds, ork1.wounds]).toEqual([0, 2]);
});

test("if any opponent rolls a natural 18 too, the round is worked out normally", () => {
  const { brenna, ork1, play } = duel({ brenna: { armour: 1 }, ...several(2, "ork") });
  play({ brenna: [6, 6, 6], ork1: MISS, ork2: [6, 6, 6, 4] });
  expect([brenna.wounds, ork1.wounds]).toEqual([3, 0]);
});

test.each([
  ["normal", "normal", 2],
  ["small", "normal", 3],
  ["small", "small", 2],
  ["large", "normal", 1],
  ["normal", "large", 3],
  ["normal", "huge", 4],
  ["small", "large", 4],
])("%s attackers fit around a %s target %i at a time", (size, targetSize, most) => {
  const { target, facing } = duel({ target: { size: targetSize }, ...several(9, "foe", { size }) });
  expect(facing(target)).toHaveLength(most);
});

test("in a mixed crowd each takes its share", () => {
  const { brenna, facing } = duel({ brenna: {}, ork: {}, ...several(2, "goblin", { size: "small" }) });
  expect(facing(brenna)).toEqual(["ork", "goblin1"]);
});

test("four can attack one whom the referee rules surrounded", () => {
  const { brenna, rule, play, facing } = lineUp({ brenna: {} }, several(5, "ork"));
  rule(brenna, "surround");
  play();
  expect(facing(brenna)).toHaveLength(4);
});
