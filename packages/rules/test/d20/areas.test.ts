import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { conditionsOf, detailsOf, duelOf, foe, friend, laidOut, only, slotOf, stat, told } from "./bench.ts";

/** A mage, an orc with the mage's ally beside it, and a second foe well clear of both. */
function skirmish(orc = {}) {
  const others = { ally: friend(), far: foe(), archer: friend({ dexterity: 18, weapons: ["sling"] }) };
  const fight = duelOf(holmes)({ hero: { class: "magic-user", level: 3 }, orc, others });
  return laidOut(fight, { hero: [0, 0], orc: [20, 0], ally: [20, 4], far: [0, 28], archer: [-40, 0] });
}

test.each([
  ["cast-sleep", "asleep", { orc: [1, 1], hero: [1, 1, 1, 1] }],
  ["cast-web", "webbed", { orc: [1, 1], ally: [1, 1] }],
])("%s catches friends as well as foes, and the prompt warns of it", (spell, condition, script) => {
  const fight = skirmish();
  expect(detailsOf(fight, fight.hero, spell, "target")).toEqual({ orc: "20 ft: may catch 1 friend", far: "28 ft" });
  only(fight, { hero: [spell, { target: "orc" }] }, script);
  expect([fight.orc, fight.ally, fight.far].map(conditionsOf)).toEqual([[condition], [condition], []]);
});

test("the target that is offered first is one with no friend near it", () => {
  const fight = skirmish();
  only(fight, { hero: ["cast-web"] }, { far: [1, 1] });
  expect([fight.ally, fight.far].map(conditionsOf)).toEqual([[], ["webbed"]]);
});

test("a spell whose target has fallen never turns to where it would catch a friend", () => {
  const fight = skirmish();
  fight.harm(fight.far, 29);
  only(fight, { hero: ["cast-sleep", { target: "far" }], archer: ["shoot", { target: "far" }] }, { archer: [20, 1] });
  expect(stat(fight, fight.hero, "Spell slots")).toBe("2 / 1");
});

test("Sleep takes the nearest to its target first, and never the caster", () => {
  const others = { ogre: foe({ hitDice: "4", asleep: true }) };
  const fight = duelOf(holmes)({ hero: { class: "magic-user" }, orc: { hitDice: "4", asleep: true }, others });
  only(fight, { hero: ["cast-sleep", { target: "ogre" }] }, { hero: [1, 1, 1, 1] });
  expect(told(fight, "Sleep").public.at(-1)).toBe("Sleep takes ogre.");
});

test.each([
  ["cast-sleep", 10, { orc: [1, 2], hero: [1, 1, 1, 1] }],
  ["cast-web", 5, { orc: [1, 1], ally: [1, 1] }],
])("%s catches those within %i ft of its target, and nobody beyond", (spell, radius, script) => {
  const fight = laidOut(skirmish(), { ally: [20, radius], far: [20, -radius - 1] });
  only(fight, { hero: [spell, { target: "orc" }] }, script);
  expect([fight.orc, fight.ally, fight.far].map((one) => conditionsOf(one).length)).toEqual([1, 1, 0]);
});

test("the fallen are not caught, nor counted among the friends in the way", () => {
  const fight = skirmish();
  fight.harm(fight.ally, 30);
  expect(detailsOf(fight, fight.hero, "cast-web", "target").orc).toBe("20 ft");
  only(fight, { hero: ["cast-web", { target: "orc" }] }, { orc: [1, 1] });
  expect(told(fight, "Web").public.at(-1)).toBe("The web catches orc.");
});

test("the prompt counts the friends near each target that is in range", () => {
  const fight = laidOut(skirmish(), { archer: [20, -4] });
  expect(detailsOf(fight, fight.hero, "cast-web", "target").orc).toBe("20 ft: may catch 2 friends");
  laidOut(fight, { hero: [-20, 0] });
  expect(detailsOf(fight, fight.hero, "cast-web", "target").orc).toBe("40 ft");
});

test("where every foe has a friend near it, the nearest is offered first", () => {
  const fight = laidOut(skirmish(), { far: [0, 15], archer: [0, 18] });
  expect(slotOf(fight, fight.hero, "cast-web", "target").default).toBe("far");
});

test("a spell whose target has fallen turns to a foe with no friend near it", () => {
  const fight = skirmish({ hitPoints: 1 });
  const orders = { hero: ["cast-web", { target: "orc" }], archer: ["shoot", { target: "orc" }] };
  only(fight, orders, { archer: [20, 1], far: [1, 1] });
  expect([fight.ally, fight.far].map(conditionsOf)).toEqual([[], ["webbed"]]);
});
