import { expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { attackers, conditionsOf, duelOf, foe, friend, only, stat } from "../d20/bench.ts";

// In each script, the first die of the hero and of the orc is its side's initiative.
const duel = duelOf(underworld);

const peasant = { class: null, normalHuman: true };

test("a creature has one attack for each Hit Die, with its plus on the first roll", () => {
  const fight = duel({ hero: peasant, orc: { hitDice: "4+2" } });
  only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 1, 1, 1, 1] });
  expect(fight.rolls("Attack").map(({ total }) => total)).toEqual([3, 1, 1, 1]);
});

test("a minus is ignored, and less than a Hit Die still attacks once", () => {
  for (const hitDice of ["1-1", "1d3"]) {
    const fight = duel({ hero: peasant, orc: { hitDice } });
    only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 5] });
    expect(fight.rolls("Attack")[0].total).toBe(5);
  }
});

test("a spare attack turns only to another Normal Human", () => {
  const weak = { ...peasant, hitPoints: 1 };
  const fight = duel({ hero: weak, orc: { hitDice: "4" }, others: { knight: friend(), cook: friend(weak) } });
  only(fight, { orc: ["attack", { target: "hero" }] }, { hero: [1], orc: [6, 10, 1, 10, 1] });
  expect(fight.rolls("Attack").map(({ target }) => target.id)).toEqual(["hero", "cook"]);
});

test("a character still has one attack", () => {
  const fight = duel({
    hero: { level: 5, hitDice: "5+1" },
    orc: { normalHuman: true },
    others: { second: foe({ normalHuman: true }) },
  });
  only(fight, { hero: ["attack"] }, { hero: [6, 1], orc: [1] });
  expect(attackers(fight)).toEqual(["hero"]);
});

test("nobody with a class is a Normal Human", () => {
  expect(() => duel({ hero: { normalHuman: true } })).toThrow("normalHuman cannot go with a class");
});

test.each([{ level: 2 }, { hitDice: "1+1" }])("nobody with %j is a Normal Human", (sheet) => {
  expect(() => duel({ hero: { ...peasant, ...sheet } })).toThrow("a level or more than 1 Hit Die");
});

test("a Normal Human is shown as one", () => {
  const fight = duel({ hero: peasant });
  expect([fight.hero, fight.orc].map((fighter) => stat(fight, fighter, "Normal Human"))).toEqual(["yes", undefined]);
});

test("a Normal Human is a person to Hold Person, and another creature is not", () => {
  const fight = duel({ hero: { class: "cleric", level: 4 }, others: { cook: foe(peasant) }, distance: 50 });
  only(fight, { hero: ["cast-hold-person", { targets: ["orc", "cook"] }] }, { hero: [6], orc: [1], cook: [1] });
  expect([fight.orc, fight.cook].map(conditionsOf)).toEqual([[], ["held by a spell"]]);
});
