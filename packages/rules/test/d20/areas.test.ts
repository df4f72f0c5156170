import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { conditionsOf, detailsOf, duelOf, foe, friend, only, stat, told } from "./bench.ts";

/** A mage, an orc with the mage's ally beside it, and a second foe well clear of both. */
function skirmish(orc = {}) {
  const others = { ally: friend(), far: foe(), archer: friend({ dexterity: 18, weapons: ["sling"] }) };
  const fight = duelOf(holmes)({ hero: { class: "magic-user", level: 3 }, orc, others });
  const places = { hero: [0, 0], orc: [20, 0], ally: [20, 4], far: [0, 28], archer: [-40, 0] };
  for (const [id, [x, y]] of Object.entries(places)) fight.rule(fight[id], "place", { to: { x, y } });
  return fight;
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
