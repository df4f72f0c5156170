import { describe, expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { duelOf, stat } from "../d20/bench.ts";
import { lineOf, rowOf, run, savesOf } from "../d20/chart.ts";

const duel = duelOf(underworld);

describe("each vocation has its own attack table", () => {
  const firsts = [10, 8, 5, 3, 1, -2];
  const levelsInBand = { fighter: 3, cleric: 4, mage: 5 };
  test.each(
    Object.entries(levelsInBand).flatMap(([name, size]) =>
      firsts.map((first, band) => [name, band * size + 1, (band + 1) * size, first]),
    ),
  )("a %s of level %i to %i", (name, low, high, first) => {
    for (const level of [low, high]) expect(rowOf(underworld, { class: name, level })).toEqual(run(first));
  });
});

test.each([
  ["1d3", "1", 10],
  ["1+1", "1+2", 9],
  ["2", "3", 8],
  ["3+1", "4", 6],
  ["4+1", "6", 5],
  ["6+1", "8+1", 4],
  ["9", "10", 2],
  ["11", "30", 0],
])("creatures of %s to %s Hit Dice attack on their own row", (low, high, first) => {
  const row = Array.from({ length: 8 }, (_, index) => first + index);
  for (const hitDice of [low, high]) expect(rowOf(underworld, { hitDice })).toEqual(row);
});

test("Normal Humans attack on the row for up to 1 Hit Die, and have Defence 9 unarmoured", () => {
  expect(rowOf(underworld, { normalHuman: true })).toEqual(run(10));
  const fight = duel({ others: { peasant: { side: "foes", from: "normal-human" } } });
  expect(stat(fight, fight.peasant, "Defence")).toBe("9");
});

test("a Defence or level beyond the table continues it", () => {
  expect(rowOf(underworld, { class: "fighter" }, [10, 1, -1])).toEqual([9, 18, 20]);
  expect(rowOf(underworld, { class: "fighter", level: 60 })).toEqual(run(-2));
});

test.each([
  ["fighter", 1, 3, [12, 13, 14, 15, 16]],
  ["fighter", 4, 6, [10, 11, 12, 13, 14]],
  ["fighter", 7, 12, [8, 9, 10, 10, 12]],
  ["cleric", 1, 4, [11, 12, 14, 16, 15]],
  ["cleric", 5, 12, [9, 10, 12, 14, 12]],
  ["mage", 1, 5, [13, 14, 13, 16, 15]],
  ["mage", 6, 10, [11, 12, 11, 14, 12]],
  ["mage", 11, 20, [8, 9, 8, 11, 8]],
])("the saving throws of a %s of level %i to %i", (name, low, high, saves) => {
  for (const level of [low, high]) expect(savesOf(underworld, { class: name, level })).toEqual(saves);
});

test.each([
  ["fighter", 1, 5],
  ["fighter", 9, 35],
  ["fighter", 11, 37],
  ["cleric", 5, 15],
  ["mage", 4, 8],
])("a %s of level %i has %i hit points on average", (name, level, hitPoints) =>
  expect(duel({ hero: { class: name, level, hitPoints: null } }).hero.sheet.hitPoints).toBe(hitPoints),
);

test.each([
  ["kobold", "7; 1d3; 12 ft; dagger 1d6"],
  ["goblin", "6; 1-1; 12 ft; short sword 1d6"],
  ["orc", "6; 1; 18 ft; long sword 1d6"],
  ["hobgoblin", "5; 1+1; 18 ft; spear 1d6"],
  ["gnoll", "5; 2; 18 ft; pole arm 1d6"],
  ["ogre", "5; 4+1; 18 ft; club 1d6+2"],
  ["troll", "4; 6+3; 24 ft; claws 1d6; 3"],
  ["minotaur", "6; 6; 24 ft; horns 1d6"],
  ["gargoyle", "5; 4; 18 ft; claws 1d6; magic"],
  ["skeleton", "7; 1d3; 12 ft; short sword 1d6"],
  ["zombie", "8; 1; 12 ft; blow 1d6"],
  ["ghoul", "6; 2; 18 ft; claws 1d6 (paralysis)"],
  ["wight", "5; 3; 18 ft; touch 1d6 (drains 1); silver or magic"],
  ["wraith", "3; 4; 24 ft; touch 1d6 (drains 1); silver or magic; silver missiles"],
  ["mummy", "3; 5+1; 12 ft; blow 1d6; magic; weapons"],
  ["spectre", "2; 6; 30 ft; touch 1d6 (drains 2); magic"],
  ["vampire", "2; 8; 24 ft; touch 1d6 (drains 2); magic; 3"],
  ["white-dragon", "2; 6; 18 ft; bite 1d6"],
  ["black-dragon", "2; 7; 18 ft; bite 1d6"],
  ["green-dragon", "2; 8; 18 ft; bite 1d6"],
  ["blue-dragon", "2; 9; 18 ft; bite 1d6"],
  ["red-dragon", "2; 10; 18 ft; bite 1d6"],
])("the bestiary's %s is %s", (id, line) => expect(lineOf(underworld, id)).toBe(line));
