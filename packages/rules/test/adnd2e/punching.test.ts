import { expect, test } from "vitest";
import { BARE, conditionsOf, duel, needed, only, refusal, stat } from "./bench.ts";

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

test.each([
  ["small", "medium", []],
  ["large", "large", [100]],
])("the target's size is measured against the attacker's: %s on %s", (own, size, stun) => {
  const fight = duel({ hero: { ...BARE, size: own }, orc: { size } });
  only(fight, PUNCH, { hero: [1, 19, 2, ...stun] });
  expect(fight.rolls("Stunning")).toHaveLength(stun.length);
});

test("a short stun does not end a longer one", () => {
  const fight = duel({ hero: { ...BARE, level: 13 } });
  only(fight, PUNCH, { hero: [1, 19, 2, 1, /* rounds */ 2, 19, 2, 1, /* rounds */ 1] });
  expect(conditionsOf(fight.orc)).toEqual(["stunned"]);
});

test("a punch that a shield absorbs cannot stun", () => {
  const fight = duel({ orc: { shield: "medium" } });
  only(fight, { ...PUNCH, orc: ["interpose"] }, { hero: [1, 19, 2] });
  expect(fight.rolls("Stunning")).toEqual([]);
});
