import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { arena } from "../support/arena.ts";
import { bonuses, duel, needed, only, stat } from "./bench.ts";

function statOf(sheet, label, options = {}) {
  const fight = arena(adnd2e, { it: { side: "foes", sheet } }, options);
  return stat(fight, fight.it, label);
}

test.each([
  ["fighter", [20, 20, 16, 11, 6, 1]],
  ["cleric", [20, 20, 18, 14, 12, 8]],
  ["thief", [20, 20, 18, 16, 13, 11]],
  ["magic-user", [20, 20, 19, 17, 16, 14]],
])("THAC0 of a %s at levels 0, 1, 5, 10, 15 and 20 is %j", (name, thac0s) => {
  expect([0, 1, 5, 10, 15, 20].map((level) => Number(statOf({ class: name, level }, "THAC0")))).toEqual(thac0s);
});

test("a creature's THAC0 goes by Hit Dice, and +3 counts as another die", () => {
  const expected = {
    "1/2": 20,
    "1-1": 20,
    1: 19,
    "2+2": 19,
    "2+3": 17,
    4: 17,
    5: 15,
    8: 13,
    9: 11,
    14: 7,
    15: 5,
    30: 5,
  };
  for (const [hitDice, thac0] of Object.entries(expected))
    expect(statOf({ hitDice }, "THAC0"), hitDice).toBe(`${thac0}`);
});

test.each([
  [1, undefined, -5, -4],
  [2, undefined, -3, -2],
  [3, undefined, -3, -1],
  [5, undefined, -2, -1],
  [6, undefined, -1, 0],
  [7, undefined, -1, 0],
  [8, undefined, 0, 0],
  [15, undefined, 0, 0],
  [16, undefined, 0, 1],
  [17, 99, 1, 1],
  [18, undefined, 1, 2],
  [18, 1, 1, 3],
  [18, 50, 1, 3],
  [18, 51, 2, 3],
  [18, 75, 2, 3],
  [18, 76, 2, 4],
  [18, 90, 2, 4],
  [18, 91, 2, 5],
  [18, 99, 2, 5],
  [18, 100, 3, 6],
  [19, undefined, 3, 7],
  [21, undefined, 4, 9],
  [23, undefined, 5, 11],
  [25, undefined, 7, 14],
])("Strength %i/%s gives %i to hit and %i damage", (strength, exceptionalStrength, hit, damage) => {
  const fight = duel({ hero: { strength, exceptionalStrength } });
  only(fight, { hero: ["attack"] }, { hero: [1, 19, 8] });
  expect([bonuses(fight).Strength ?? 0, fight.orc.wounds]).toEqual([hit, 8 + damage]);
});

test("exceptional Strength is for warriors alone", () => {
  const fight = duel({ hero: { class: "cleric", strength: 18, exceptionalStrength: 100 } });
  only(fight, { hero: ["attack"] }, { hero: [1, 2] });
  expect(bonuses(fight)).toEqual({ Strength: 1 });
});

test.each([
  [1, -6, 15],
  [2, -4, 15],
  [3, -3, 14],
  [5, -1, 12],
  [6, 0, 11],
  [7, 0, 10],
  [14, 0, 10],
  [15, 0, 9],
  [16, 1, 8],
  [17, 2, 7],
  [18, 2, 6],
  [20, 3, 6],
  [21, 4, 5],
  [24, 5, 4],
])("Dexterity %i gives %i to missiles and initiative, and AC %i unarmoured", (dexterity, reaction, armorClass) => {
  const fight = duel({ hero: { dexterity, weapons: ["sling"] }, distance: 30 });
  only(fight, { hero: ["shoot"] }, { hero: [5, 1] });
  expect(bonuses(fight).Dexterity ?? 0).toBe(reaction);
  expect(fight.rolls("Initiative")[0].total).toBe(5 - reaction);
  expect(stat(fight, fight.hero, "Armour class")).toBe(`${armorClass}`);
});

test("armour, shield and Dexterity make up an armour class, and a listed one already has them all", () => {
  const worn = { class: "fighter", dexterity: 16, shield: true };
  expect(statOf({ ...worn, armor: "chain" }, "Armour class")).toBe("1");
  expect(statOf({ ...worn, armor: "full-plate" }, "Armour class")).toBe("-3");
  expect(statOf({ ...worn, armorClass: 4 }, "Armour class")).toBe("4");
});

test.each([
  ["fighter", { 0: 0, 1: 1, 2: 1, 3: 2, 16: 8, 17: 9, 30: 9 }],
  ["cleric", { 3: 1, 4: 2, 18: 6, 19: 7 }],
  ["thief", { 4: 1, 5: 2, 20: 5, 21: 6 }],
  ["magic-user", { 5: 1, 6: 2, 20: 4, 21: 5 }],
])("a %s's saving throw columns, by level, are %j", (name, columns) => {
  for (const [level, column] of Object.entries(columns)) {
    expect(statOf({ class: name, level: Number(level) }, "Parry")).toBe(`${column} better AC`);
  }
});

test.each([
  [{ class: "fighter", level: 0 }, [16, 18, 17, 20, 19]],
  [{ class: "fighter", level: 7 }, [10, 12, 11, 12, 13]],
  [{ class: "priest", level: 9 }, [7, 11, 10, 13, 12]],
  [{ class: "rogue", level: 21 }, [8, 4, 7, 11, 5]],
  [{ class: "wizard", level: 6 }, [13, 9, 11, 13, 10]],
  [{ hitDice: "4+1" }, [13, 15, 14, 16, 16]],
])("%j saves on %j", (sheet, saves) => {
  expect(statOf(sheet, "Saves").match(/\d+/g).map(Number)).toEqual(saves);
});

test.each([
  ["long-sword", "medium", [8]],
  ["long-sword", "large", [12]],
  ["dagger", "huge", [3]],
  ["two-handed-sword", "small", [10]],
  ["two-handed-sword", "large", [6, 6, 6]],
  ["bastard-sword", "large", [8, 8]],
  ["Broad Sword", "medium", [4, 4]],
])("a %s against a %s target rolls %j", (weapon, size, sides) => {
  const fight = duel({ hero: { weapons: [weapon] }, orc: { size } });
  only(fight, { hero: ["attack"] }, { hero: [1, 10, ...sides] });
  expect(fight.rolls("Damage")[0].dice.sides).toEqual(sides);
});

test.each([
  [150, {}],
  [151, { "medium range": -2 }],
  [300, { "medium range": -2 }],
  [301, { "long range": -5 }],
  [450, { "long range": -5 }],
])("a short bow at %i ft has %j", (distance, modifiers) => {
  const fight = duel({ hero: { weapons: ["short-bow"] }, distance });
  only(fight, { hero: ["shoot"] }, { hero: [1, 2, 2] });
  expect(bonuses(fight)).toEqual(modifiers);
});

test("what a sheet leaves out is average", () => {
  const { hero, orc } = duel({
    hero: { hitPoints: undefined, level: 4 },
    orc: { hitPoints: undefined, hitDice: "3+1" },
  });
  expect([hero.sheet.hitPoints, hero.sheet.weapons, orc.sheet.hitPoints]).toEqual([22, ["long-sword"], 15]);
});

test("the referee can replace a table", () => {
  const fight = duel({ tables: { creatureThac0: [{ from: 0, thac0: 12 }] } });
  only(fight, { orc: ["attack"] }, { orc: [1, 1] });
  expect(needed(fight)).toBe(2);
});

test("every table is valid as its own replacement", () => {
  const tables = Object.fromEntries(Object.entries(adnd2e.tables).map(([name, { value }]) => [name, value]));
  expect(statOf({ class: "fighter" }, "THAC0", { tables })).toBe("20");
});

test.each([
  [{ specialist: "long-sord" }, /specialist "long-sord" is not a known weapon. Did you mean "long-sword"/],
  [{ class: "thief", specialist: "dagger" }, /specialist is only for a fighter/],
  [{ proficiencies: ["mace", "whip"] }, /proficiencies\[1\] "whip"/],
  [{ weapons: ["pike"], shield: "buckler" }, /takes both hands/],
  [{ shield: "medium", offHand: "dagger" }, /takes the same hand/],
  [{ shield: "buckler", offHand: "long-sword" }, /must be a small weapon/],
  [{ shield: "kite" }, /shield/],
])("the sheet %j is refused", (hero, complaint) => {
  expect(() => duel({ hero })).toThrow(complaint);
});
