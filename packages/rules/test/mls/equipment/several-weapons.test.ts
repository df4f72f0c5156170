import { expect, test } from "vitest";
import { bewitch, d, duel, lineUp, MISS } from "../bench.ts";

const DUELLIST = { weapons: ["sword"], offHand: ["parrying-dagger"] };
const GIANT = { arms: 4, weapons: ["sword"], offHand: ["sword", "sword", "sword"] };

test("a parrying dagger is a shield of 5 for one who loses but succeeds", () => {
  const { brenna, play } = duel({ brenna: DUELLIST, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 5] });
  expect(brenna.wounds).toBe(0);
  play({ brenna: MISS, ork: [...d(12), 5] });
  expect(brenna.wounds).toBe(5);
});

test("a parrying dagger wears as a shield does, until the referee repairs it", () => {
  const { brenna, play, rule } = duel({ brenna: DUELLIST, ork: {} });
  play({ brenna: d(11), ork: [...d(12), 6] });
  play({ brenna: d(11), ork: [...d(12), 6] });
  expect(brenna.wounds).toBe(1 + 2);
  rule(brenna, "repair");
  play({ brenna: d(11), ork: [...d(12), 6] });
  expect(brenna.wounds).toBe(1 + 2 + 1);
});

test("sword and dagger both attack at s-1, the dagger at d-1, and nothing parries", () => {
  const { brenna, ork, order, play, bonuses, rolls } = duel({ brenna: DUELLIST, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...d(12), ...d(12), 6, 3], ork: MISS });
  expect([bonuses(brenna), rolls("Damage").map(({ dice }) => dice.sides), ork.wounds]).toEqual([[3, 3], [[6], [3]], 9]);
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...d(12), ...MISS], ork: [...d(13), 4] });
  expect(brenna.wounds).toBe(4);
});

test("each attack has its own roll against the opponent's one, and the first is the defence", () => {
  const { brenna, ork, order, play } = duel({ brenna: DUELLIST, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...MISS, ...d(15), 2], ork: [...d(12), 4] });
  expect([brenna.wounds, ork.wounds]).toEqual([4, 2]);
});

test("a natural 18 on a second attack defends as one: 8 and 18 against 12 is unhurt", () => {
  const { brenna, ork, order, play } = duel({ brenna: DUELLIST, ork: { armour: 9 } });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...d(8), ...d(18), /* damage */ 4], ork: d(12) });
  expect([brenna.wounds, ork.wounds]).toEqual([0, 4]);
});

test("16 and 18 against 18 are ordinary Criticals: the higher does normal damage, and armour counts", () => {
  const { brenna, ork, order, play } = duel({ brenna: { ...DUELLIST, armour: 2 }, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...d(16), ...d(18)], ork: [...d(18), /* damage */ 5] });
  expect([brenna.wounds, ork.wounds]).toEqual([3, 0]);
});

test("a natural 18 on a second attack blocks every opponent", () => {
  const { brenna, order, play } = duel({ brenna: DUELLIST, ork1: {}, ork2: { skill: 9 } });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...MISS, ...d(18), 1], ork1: d(17), ork2: d(17) });
  expect(brenna.wounds).toBe(0);
});

test("the best of several attacks decides where a fumbled weapon goes", () => {
  const { brenna, ork, order, play, tags } = duel({ brenna: DUELLIST, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...MISS, ...d(12), 1], ork: d(4) });
  expect(tags(ork)).toEqual(["weapon knocked away"]);
});

test("a fumble loses only the weapon that made it", () => {
  const { brenna, order, play, stat } = duel({ brenna: DUELLIST, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...d(4), ...MISS], ork: MISS });
  expect(stat(brenna, "Melee")).toBe("parrying dagger s5 d1 (1d3)");
});

test.each([
  [4, -3],
  [3, -2],
  [2, -1],
  [1, 0],
])("the four-armed giant makes %i attacks at s%i", (attacks, penalty) => {
  const { giant, order, play, bonuses } = duel({ giant: GIANT, ork: {} });
  order(giant, "attack", { attacks });
  play({ giant: Array(attacks).fill(MISS).flat(), ork: MISS });
  expect(bonuses(giant)).toEqual(Array(attacks).fill(4 + penalty));
});

test.each([
  [1, 15],
  [2, 14],
  [3, 13],
])("the four-armed giant, parrying with %i, blocks on %i or more", (parrying, needed) => {
  const attacks = 4 - parrying;
  const wounds = [needed, needed - 1].map((total) => {
    const { giant, order, play } = duel({ giant: GIANT, ork: {} });
    order(giant, "attack", { attacks });
    const others = Array(attacks - 1).fill(MISS);
    play({ giant: [d(total - 4 + attacks - 1), ...others].flat(), ork: [...d(14), 4] });
    return giant.wounds;
  });
  expect(wounds).toEqual([0, 4]);
});

test("a natural 3 parries nothing, at any skill", () => {
  const { giant, order, play } = duel({ giant: { ...GIANT, skill: 12 }, ork: {} });
  order(giant, "attack", { attacks: 1 });
  play({ giant: [1, 1, 1], ork: [...d(12), 4] });
  expect(giant.wounds).toBe(4);
});

test("a parrying dagger worn to 0 is broken, and once repaired is drawn beside the sword", () => {
  const { brenna, play, tags, rule, standing } = duel({ brenna: DUELLIST, ork: {} }, { tables: { parry: 1 } });
  play({ brenna: d(11), ork: [...d(12), 2] });
  expect(tags(brenna)).toEqual(["weapon broken"]);
  rule(brenna, "repair");
  expect(standing(brenna)).toEqual({ action: "draw", args: { weapon: "1" } });
});

test("a two-handed spare leaves no hand for the dagger", () => {
  const brennaSheet = { ...DUELLIST, weapons: ["sword", "two-handed-sword"] };
  const { brenna, order, play, stat } = lineUp({ brenna: brennaSheet }, { ork: {} });
  order(brenna, "engage", { weapon: "1" });
  play();
  expect(stat(brenna, "Melee")).toBe("two-handed sword s4 d3 (1d6+1d3)");
});

test("a fighter's length is that of its longest weapon, for both attacks", () => {
  const { brenna, order, play, bonuses } = duel({ brenna: { weapons: ["knife"], offHand: ["sword"] }, ork: {} });
  order(brenna, "attack", { attacks: 2 });
  play({ brenna: [...MISS, ...MISS], ork: MISS });
  expect(bonuses(brenna)).toEqual([3, 3]);
});

test("a natural 18 that loses to another still parries, whatever its total", () => {
  const { brenna, play } = duel({ brenna: { ...DUELLIST, skill: 0 }, ork: {} });
  bewitch(brenna, { attack: -4 });
  play({ brenna: [6, 6, 6], ork: [6, 6, 6, 5] });
  expect(brenna.wounds).toBe(0);
});
