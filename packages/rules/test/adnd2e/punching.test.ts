import { expect, test } from "vitest";
import { attackers, BARE, bonuses, conditionsOf, duel, foe, needed, only, refusal, SWORD, stat } from "./bench.ts";

const PUNCH = { hero: ["punch"] };

test("a fighter who has no weapon punches, for 1d2 and Strength in subdual damage", () => {
  const fight = duel({ hero: { ...BARE, strength: 16 } });
  fight.play({ hero: [1, 10, 2], orc: [2, 1] });
  expect([fight.orc.wounds, stat(fight, fight.orc, "Damage that is not real")]).toEqual([3, "2"]);
});

test.each([
  ["gauntlet", { ...BARE, gauntlets: true }, 3],
  ["pommel", { weapons: ["dagger"] }, 4],
])("a punch with a %s does more, and the damage is real", (manner, hero, damage) => {
  const fight = duel({ hero, orc: { hitPoints: damage } });
  only(fight, { hero: ["punch", { with: manner }] }, { hero: [1, 10, 2] });
  expect([fight.orc.wounds, fight.orc.status]).toEqual([damage, "dead"]);
});

test("a gauntlet or a pommel must be at hand, and a beast has no fists", () => {
  const fight = duel({ hero: BARE });
  expect(refusal(fight, fight.hero, "punch", { with: "gauntlet" })).toMatch(/needs a mailed gauntlet/);
  expect(refusal(fight, fight.hero, "punch", { with: "pommel" })).toMatch(/needs a weapon/);
  expect(refusal(fight, fight.orc, "punch")).toMatch(/natural weapons/);
});

test("a punch that hits by 4 or more has 5% a point to stun", () => {
  const fight = duel({ hero: BARE });
  only(fight, PUNCH, { hero: [1, 13, 2] });
  only(fight, PUNCH, { hero: [1, 14, 2, /* stun */ 11] });
  expect([needed(fight, "Stunning"), conditionsOf(fight.orc)]).toEqual([10, []]);
  only(fight, PUNCH, { hero: [1, 14, 2, /* stun */ 10, /* rounds */ 2] });
  expect(conditionsOf(fight.orc)).toEqual(["stunned"]);
});

test("a target larger than the attacker cannot be stunned", () => {
  const fight = duel({ hero: BARE, orc: { size: "large" } });
  only(fight, PUNCH, { hero: [1, 19, 2] });
  expect(fight.rolls("Stunning")).toEqual([]);
});

test("a stun lasts 1d2 rounds, at -4 on attacks and with AC 2 worse", () => {
  const fight = duel({ hero: BARE });
  fight.play({ hero: [1, 14, 2, 1, /* rounds */ 2], orc: [2, 12] });
  fight.play({ hero: [1, 8, 1], orc: [2, 12] });
  expect([fight.hero.wounds, fight.orc.wounds, conditionsOf(fight.orc)]).toEqual([0, 3, []]);
});

test("a stun that comes with or after the victim's attack counts from the next round", () => {
  const fight = duel({ hero: BARE });
  fight.play({ hero: [2, 14, 2, 1, /* rounds */ 1], orc: [2, 9, 1] });
  expect([fight.hero.wounds, conditionsOf(fight.orc)]).toEqual([1, ["stunned"]]);
  only(fight, {});
  expect(conditionsOf(fight.orc)).toEqual([]);
});

test.each(["punch", "wrestle", "overbear"])(
  "a ready weapon has +2 to hit and +4 damage on one who would %s",
  (action) => {
    const fight = duel({ hero: { ...BARE, hitPoints: 5 }, orc: SWORD });
    only(fight, { hero: [action], orc: ["attack"] }, { hero: [2], orc: [1, 7, 1] });
    expect([bonuses(fight), fight.hero.wounds]).toEqual([{ "armed against unarmed": 2 }, 5]);
  },
);

test("a ready weapon gains nothing on one who has no weapon but is not fighting", () => {
  const fight = duel({ hero: BARE, orc: SWORD });
  only(fight, { orc: ["attack"] }, { orc: [1, 9, 1] });
  expect([bonuses(fight), fight.hero.wounds]).toEqual([{}, 1]);
});

test("natural weapons count neither as unarmed nor as a ready weapon", () => {
  const claws = duel({ hero: BARE });
  claws.play({ hero: [1, 1], orc: [2, 9, 1] });
  expect([attackers(claws), claws.hero.wounds]).toEqual([["hero", "orc"], 1]);
  const sword = duel();
  sword.play({ hero: [1, 10, 1], orc: [2, 1] });
  expect(sword.orc.wounds).toBe(1);
});

test.each(["punch", "wrestle"])("an attempt to %s an armed defender comes after the defender's attack", (action) => {
  const fight = duel({ hero: BARE, orc: SWORD });
  only(fight, { hero: [action], orc: ["attack"] }, { hero: [1, 1], orc: [10, 1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("the armed defender goes first even if its own count passed before the other closed", () => {
  const fight = duel({ hero: BARE, orc: SWORD, distance: 30 });
  only(fight, { hero: ["punch"], orc: ["hold"] }, { hero: [9], orc: [1, 7, 1] });
  expect(attackers(fight)).toEqual(["orc"]);
});

test.each([
  ["long-sword", [], ["orc"]],
  ["halberd", [], ["orc"]],
  ["short-sword", [1], ["orc", "hero"]],
])("a hit with a medium or larger weapon stops the attempt: %s", (weapon, punch, order) => {
  const fight = duel({ hero: BARE, orc: { weapons: [weapon] } });
  fight.play({ hero: [1, ...punch], orc: [5, 7, 1] });
  expect(attackers(fight)).toEqual(order);
});

test("only the defender's own hit stops a punch", () => {
  const fight = duel({ hero: BARE, others: { other: foe(SWORD) } });
  only(fight, { hero: ["punch", { target: "orc" }], other: ["attack"] }, { hero: [5, 1], other: [1, 7, 1] });
  expect(attackers(fight)).toEqual(["other", "hero"]);
});
