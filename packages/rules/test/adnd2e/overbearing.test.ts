import { expect, test } from "vitest";
import { attackers, bonuses, conditionsOf, duel, feet, friend, needed, only, refusal, SWORD } from "./bench.ts";

const OVERBEAR = { hero: ["overbear"] };

test("overbearing comes at the round's end, and a weapon's hit does not stop it", () => {
  const fight = duel({ orc: SWORD });
  only(fight, { ...OVERBEAR, orc: ["attack"] }, { hero: [1, 1], orc: [10, 9, 1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("overbearing is against AC 10 with Dexterity", () => {
  const fight = duel({ orc: { armor: "plate-mail", dexterity: 17 } });
  only(fight, OVERBEAR, { hero: [1, 1] });
  expect(needed(fight)).toBe(13);
});

test.each([
  [9, [], []],
  [10, ["prone"], ["prone"]],
  [13, ["prone"], ["prone"]],
  [14, ["prone"], []],
])("a success fells the defender, and the attacker too unless it is by 4: %i", (roll, orc, hero) => {
  const fight = duel();
  only(fight, OVERBEAR, { hero: [1, roll] });
  expect([conditionsOf(fight.orc), conditionsOf(fight.hero), fight.orc.wounds]).toEqual([orc, hero, 0]);
});

test.each([
  [{}, { size: "small" }, { "defender's size": 4 }],
  [{}, { size: "huge" }, { "defender's size": -8 }],
  [{}, { legs: 4 }, { "defender's legs": -4 }],
  [{ shield: "medium" }, { shield: "tower" }, { "attacker's shield": 1, "defender's shield": -2 }],
  [{ shield: "buckler" }, { shield: "improvised" }, {}],
])("%j overbears %j with %j", (hero, orc, modifiers) => {
  const fight = duel({ hero, orc });
  only(fight, OVERBEAR, { hero: [1, 1] });
  expect(bonuses(fight)).toEqual(modifiers);
});

test("several make one roll, with the worst THAC0, the greatest size and +1 for each extra, and fall together", () => {
  const fight = duel({ hero: { level: 5, size: "large" }, others: { page: friend(), squire: friend({ level: 2 }) } });
  only(fight, { ...OVERBEAR, page: ["overbear"], squire: ["overbear"] }, { hero: [1], page: [1, 4], squire: [1] });
  expect([attackers(fight), bonuses(fight)]).toEqual([["page"], { "attacker's size": 4, "extra attackers": 2 }]);
  expect(fight.board.fighters.map(conditionsOf)).toEqual(Array(4).fill(["prone"]));
});

test("one who is prone is +4 to be hit until it rises, on its count, and may then attack", () => {
  const fight = duel();
  fight.rule(fight.orc, "knock-down");
  fight.play({ hero: [1, 6, 1], orc: [2, 9, 1] });
  expect([fight.orc.wounds, fight.hero.wounds, conditionsOf(fight.orc)]).toEqual([1, 1, []]);
});

test("rising takes the move", () => {
  const fight = duel({ distance: 30 });
  fight.rule(fight.hero, "knock-down");
  expect(refusal(fight, fight.hero, "run")).toMatch(/rising takes the move/);
  only(fight, { hero: ["attack"] }, { hero: [1] });
  expect([conditionsOf(fight.hero), feet(fight.hero, fight.orc)]).toEqual([[], 30]);
});

test("one who is both prone and helpless is +4 to be hit, and no more", () => {
  const fight = duel();
  fight.rule(fight.orc, "knock-down");
  fight.rule(fight.orc, "asleep");
  only(fight, { hero: ["attack"] }, { hero: [1, 1] });
  expect(bonuses(fight)).toEqual({ prone: 4 });
});

test("one who is prone and only parries stays on the ground", () => {
  const fight = duel();
  fight.rule(fight.hero, "knock-down");
  only(fight, { hero: ["parry"] });
  expect(conditionsOf(fight.hero)).toEqual(["prone"]);
});
