import { expect, test } from "vitest";
import { bewitch, d, duel, MISS } from "../bench.ts";

test.each([
  [5, "fumble"],
  [6, "failure"],
  [10, "failure"],
  [11, "success"],
  [15, "success"],
  [16, "critical"],
])("3d6 of %i with skill 4 is a %s", (dice, grade) => {
  const { play, log } = duel({ brenna: {}, ork: {} });
  play({ brenna: d(dice), ork: d(dice) });
  expect(log[0].request.outcome(log[0].roll)).toBe(grade);
});

test("if both fail, neither hits", () => {
  const { brenna, ork, play } = duel({ brenna: {}, ork: {} });
  play({ brenna: d(10), ork: d(6) });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 0]);
});

test("a fighter who fails his roll may not block", () => {
  const { brenna, play } = duel({ brenna: { skill: 4, shield: 7 }, ork: { skill: 4, damage: 2 } });
  play({ brenna: [2, 3, 3], ork: [4, 4, 4, /* damage */ 2] });
  expect(brenna.wounds).toBe(2);
});

test("of two successes the higher hits, and the loser blocks", () => {
  const { brenna, ork, play } = duel({ brenna: { shield: 3 }, ork: {} });
  play({ brenna: d(11), ork: [...d(12), /* damage */ 5] });
  expect([brenna.wounds, ork.wounds]).toEqual([2, 0]);
});

test.each([
  ["successes", 12],
  ["criticals", 17],
])("equal %s clash, and neither hits", (_, dice) => {
  const { brenna, ork, play, told } = duel({ brenna: {}, ork: {} });
  play({ brenna: d(dice), ork: d(dice) });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 0]);
  expect(told()).toEqual(["Clash"]);
});

test("a critical against a failure does double damage, with no block", () => {
  const { brenna, play } = duel({ brenna: { shield: 7 }, ork: {} });
  play({ brenna: MISS, ork: [...d(16), /* damage */ 4, 5] });
  expect(brenna.wounds).toBe(9);
});

test("a critical against a success does double damage, and the loser blocks", () => {
  const { brenna, play } = duel({ brenna: { shield: 7 }, ork: {} });
  play({ brenna: d(11), ork: [...d(16), /* damage */ 4, 5] });
  expect(brenna.wounds).toBe(2);
});

test("of two criticals the higher does normal damage, and the loser blocks", () => {
  const { brenna, play } = duel({ brenna: { shield: 3 }, ork: {} });
  play({ brenna: d(16), ork: [...d(17), /* damage */ 5] });
  expect(brenna.wounds).toBe(2);
});

test("a natural 18 beats any total, and does double damage past armour and shield", () => {
  const { brenna, ork, play } = duel({ brenna: { skill: 0 }, ork: { skill: 8, armour: 10, shield: 10 } });
  play({ brenna: [6, 6, 6, /* damage */ 3, 4], ork: d(17) });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 7]);
});

test("a natural 18 does not clash with a success of the same total", () => {
  const { brenna, play, told } = duel({ brenna: {}, ork: { skill: 0 } });
  play({ brenna: d(14), ork: [6, 6, 6, /* damage */ 3, 4] });
  expect([brenna.wounds, told()]).toEqual([7, []]);
});

test("two natural 18s are two ordinary criticals", () => {
  const { brenna, ork, play } = duel({ brenna: { skill: 1 }, ork: { skill: 0, armour: 1, shield: 3 } });
  play({ brenna: [6, 6, 6, /* damage */ 6], ork: [6, 6, 6] });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 2]);
});

test("a natural 3 is a fumble at any skill, and loses to any success", () => {
  const { brenna, play, tags } = duel({ brenna: { skill: 16, shield: 7 }, ork: {} });
  play({ brenna: [1, 1, 1], ork: [...d(11), /* damage */ 4] });
  expect(brenna.wounds).toBe(4);
  expect(tags(brenna)).toEqual(["weapon knocked away"]);
});

test("damage level 5 is 2d6+1d3, or 5d6 when doubled", () => {
  const { play, rolls } = duel({ brenna: { damage: 5 }, ork: {} });
  play({ brenna: [...d(11), 1, 1, 1], ork: MISS });
  expect(rolls("Damage")[0].dice.sides).toEqual([6, 6, 3]);
  play({ brenna: [...d(16), 1, 1, 1, 1, 1], ork: MISS });
  expect(rolls("Damage")[0].dice.sides).toEqual([6, 6, 6, 6, 6]);
});

test("a damage level is at least 1", () => {
  const { play, rolls } = duel({ brenna: { damage: 1, weapons: ["knife"] }, ork: {} });
  play({ brenna: [...d(11), 3], ork: MISS });
  expect(rolls("Damage")[0].dice.sides).toEqual([3]);
});

test("a fighter with one opponent and one weapon has nothing to choose", () => {
  const { brenna, hasChoice } = duel({ brenna: { from: "dwarf-warrior" }, ork: { from: "ork-warrior" } });
  expect(hasChoice(brenna)).toBe(false);
});

test("a condition's attack and damage count for its bearer, and its defence against the foe", () => {
  const { brenna, ork, play, bonuses } = duel({ brenna: {}, ork: {} });
  bewitch(brenna, { attack: 1, damage: 2, defence: 3 });
  play({ brenna: [...d(10), /* damage */ 1], ork: MISS });
  expect([bonuses(brenna), bonuses(ork), ork.wounds]).toEqual([[5], [1], 3]);
});

test("the helpless make no roll, and count as having failed", () => {
  const { brenna, ork, play, hasChoice } = duel({ brenna: {}, ork: { shield: 7 } });
  bewitch(ork, { helpless: true });
  expect(hasChoice(ork)).toBe(false);
  play({ brenna: [...d(11), /* damage */ 4] });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 4]);
});

test("a condition's defence does not count against a foe who is only defending", () => {
  const { brenna, ork, play, bonuses } = duel({ brenna: {}, ork: {} });
  bewitch(ork, { defence: 3 });
  brenna.state.reeling = true;
  play({ brenna: MISS, ork: MISS });
  expect(bonuses(brenna)).toEqual([4]);
});

test("damage that a condition takes below 0 is 0, and nothing is said to have stopped it", () => {
  const { ork, play, log } = duel({ brenna: {}, ork: {} });
  bewitch(ork, { damage: -5 });
  play({ brenna: MISS, ork: [...d(12), 1] });
  expect(log.at(-1)).toMatchObject({ amount: 0, wound: { modifiers: [] } });
});
