import { expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { duelOf, only, stat } from "../d20/bench.ts";

// In each script, the first die of the hero and of the orc is its side's initiative.
const duel = duelOf(underworld);

function drained(hero, drain = 1) {
  const fight = duel({ hero, orc: { attacks: [{ drain }] } });
  only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 10, 2] });
  return fight;
}

test.each([
  ["fighter", [2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000, 240_000, 360_000]],
  ["cleric", [1500, 3000, 6000, 12_000, 25_000, 50_000, 100_000, 150_000]],
  ["mage", [2500, 5000, 10_000, 20_000, 35_000, 50_000, 75_000, 100_000, 200_000, 300_000, 400_000]],
])("a %s loses a level, and its experience falls to 1 below what that level needs", (name, needed) => {
  needed.forEach((experience, index) => {
    const { hero } = drained({ class: name, level: index + 2, experience: experience + 500 });
    expect(hero.sheet).toMatchObject({ level: index + 1, experience: experience - 1 });
  });
});

test("the hit points gained at that level go with it: as listed, or else an even share", () => {
  expect(drained({ level: 3, hitPoints: 14, hitPointsByLevel: [7, 1, 6] }).hero).toMatchObject({
    wounds: 2,
    sheet: { hitPoints: 8 },
  });
  expect(drained({ level: 3, hitPoints: 15 }).hero.sheet.hitPoints).toBe(10);
});

test("its attack row, saves and spells go with it", () => {
  const fight = drained({ class: "cleric", level: 5 });
  expect([stat(fight, fight.hero, "Spell slots"), stat(fight, fight.hero, "Saves")]).toEqual([
    "2 / 1",
    "poison 11, wands 12, stone 14, breath 16, spells 15",
  ]);
  only(fight, { hero: ["attack"] }, { hero: [6, 9], orc: [1] });
  expect(fight.rolls("Attack")[0].needed).toBe(10);
});

test("some creatures take several levels in one hit, each in turn", () => {
  const { hero } = drained({ level: 4, hitPoints: 20, hitPointsByLevel: [6, 5, 6, 3] }, 2);
  expect(hero.sheet).toMatchObject({ level: 2, experience: 3999, hitPoints: 11 });
});

test("in a tie, the victim strikes back at the level that it had", () => {
  const attacks = [{ drain: 1 }, { name: "bite", instead: true }];
  const fight = duel({ hero: { class: null, attacks }, orc: { class: "fighter", level: 4 } });
  fight.play({ hero: [3, 10, 1], orc: [3, 8, 5] });
  expect([fight.hero.wounds, fight.orc.sheet.level]).toEqual([5, 3]);
});

test("whoever is reduced to level 0 dies", () => {
  expect(
    [drained({ level: 1 }), drained({ level: 2 }, 2), drained({ level: 1 }, 2), drained({ level: 2 })].map(
      ({ hero }) => hero.status,
    ),
  ).toEqual(["dead", "dead", "dead", "fighting"]);
});

test("the loss of the first level leaves no experience", () => {
  expect(drained({ level: 1, experience: 500 }).hero.sheet.experience).toBe(0);
});

test("a Normal Human dies of it, and a creature loses a Hit Die", () => {
  expect(drained({ class: null, normalHuman: true }).hero.status).toBe("dead");
  expect(drained({ class: null, hitDice: "3+1" }).hero.sheet).toMatchObject({ hitDice: "2+1", hitPoints: 20 });
});

test("experience that is already lower does not rise", () => {
  expect(drained({ level: 3, experience: 100 }).hero.sheet.experience).toBe(100);
});
