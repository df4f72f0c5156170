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
    "1+3": 19,
    "2+2": 19,
    "2+3": 17,
    3: 17,
    4: 17,
    5: 15,
    7: 13,
    8: 13,
    9: 11,
    11: 9,
    13: 7,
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
  [4, undefined, -2, -1],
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
  [20, undefined, 3, 8],
  [21, undefined, 4, 9],
  [22, undefined, 4, 10],
  [23, undefined, 5, 11],
  [24, undefined, 6, 12],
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
  [4, -2, 13],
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
  ["cleric", { 1: 1, 3: 1, 4: 2, 18: 6, 19: 7 }],
  ["thief", { 1: 1, 4: 1, 5: 2, 20: 5, 21: 6 }],
  ["magic-user", { 1: 1, 5: 1, 6: 2, 20: 4, 21: 5 }],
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

test.each([
  ["cleric", 8],
  ["thief", 6],
  ["magic-user", 4],
])("a %s's hit die is a d%i", (name, die) => {
  const { hero } = duel({ hero: { class: name, level: 2, hitPoints: undefined } });
  expect(hero.sheet.hitPoints).toBe(die + 1);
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

test.each([
  [
    "warrior",
    {
      1: "14 16 15 17 17",
      3: "13 15 14 16 16",
      5: "11 13 12 13 14",
      7: "10 12 11 12 13",
      9: "8 10 9 9 11",
      11: "7 9 8 8 10",
      13: "5 7 6 5 8",
      15: "4 6 5 4 7",
      17: "3 5 4 4 6",
    },
  ],
  [
    "priest",
    {
      1: "10 14 13 16 15",
      4: "9 13 12 15 14",
      7: "7 11 10 13 12",
      10: "6 10 9 12 11",
      13: "5 9 8 11 10",
      16: "4 8 7 10 9",
      19: "2 6 5 8 7",
    },
  ],
  [
    "rogue",
    {
      1: "13 14 12 16 15",
      5: "12 12 11 15 13",
      9: "11 10 10 14 11",
      13: "10 8 9 13 9",
      17: "9 6 8 12 7",
      21: "8 4 7 11 5",
    },
  ],
  ["wizard", { 1: "14 11 13 15 12", 6: "13 9 11 13 10", 11: "11 7 9 11 8", 16: "10 5 7 9 6", 21: "8 3 5 7 4" }],
])("a %s's saving throws, from the first level of each column", (name, columns) => {
  for (const [level, saves] of Object.entries(columns)) {
    expect(
      statOf({ class: name, level: Number(level) }, "Saves")
        .match(/\d+/g)
        .join(" "),
      level,
    ).toBe(saves);
  }
});

test.each([
  [10, ["none"]],
  [8, ["leather", "padded"]],
  [7, ["studded-leather", "ring-mail"]],
  [6, ["brigandine", "scale-mail", "hide"]],
  [5, ["chain-mail"]],
  [4, ["splint-mail", "banded-mail", "bronze-plate"]],
  [3, ["plate-mail"]],
  [2, ["field-plate"]],
  [1, ["full-plate"]],
])("armour class %i is that of %j", (armorClass, armors) => {
  for (const armor of armors) expect(statOf({ armor }, "Armour class"), armor).toBe(`${armorClass}`);
});

test("each weapon's size, speed, damage, and damage against the large", () => {
  const rows = Object.entries(adnd2e.tables.weapons.value).map(([name, { size, speed, damage, large }]) => [
    name,
    `${size} ${speed} ${damage} ${large}`,
  ]);
  expect(Object.fromEntries(rows)).toMatchObject({
    knife: "small 2 1d3 1d2",
    "war-hammer": "medium 4 1d4+1 1d4",
    dagger: "small 2 1d4 1d3",
    "footmans-mace": "medium 7 1d6+1 1d6",
    "short-sword": "small 3 1d6 1d8",
    "horsemans-mace": "medium 6 1d6 1d4",
    "long-sword": "medium 5 1d8 1d12",
    "footmans-flail": "medium 7 1d6+1 2d4",
    "broad-sword": "medium 5 2d4 1d6+1",
    "morning-star": "medium 7 2d4 1d6+1",
    scimitar: "medium 5 1d8 1d8",
    quarterstaff: "large 4 1d6 1d6",
    "bastard-sword": "medium 6 1d8 1d12",
    spear: "medium 6 1d6 1d8",
    javelin: "medium 4 1d6 1d6",
    "two-handed-sword": "large 10 1d10 3d6",
    halberd: "large 9 1d10 2d6",
    club: "medium 4 1d6 1d3",
    "awl-pike": "large 13 1d6 1d12",
    "hand-axe": "medium 4 1d6 1d4",
    "light-lance": "large 6 1d6 1d8",
    "battle-axe": "medium 7 1d8 1d8",
    "medium-lance": "large 7 1d6+1 2d6",
    glaive: "large 8 1d6 1d10",
    "heavy-lance": "large 8 1d8+1 3d6",
    "short-bow": "medium 7 1d6 1d6",
    "long-bow": "large 8 1d6 1d6",
    "long-bow-sheaf": "large 8 1d8 1d8",
    "light-crossbow": "medium 7 1d4 1d4",
    "heavy-crossbow": "medium 10 1d4+1 1d6+1",
    sling: "small 6 1d4+1 1d6+1",
  });
});

test.each([
  ["short-bow", 2, [50, 100, 150]],
  ["long-bow", 2, [70, 140, 210]],
  ["long-bow-sheaf", 2, [50, 100, 170]],
  ["light-crossbow", 1, [60, 120, 180]],
  ["heavy-crossbow", 0.5, [80, 160, 240]],
  ["sling", 1, [50, 100, 200]],
])("a %s shoots %d a round, to ranges of %j yards", (name, shots, yards) => {
  const { rate = 1, range } = adnd2e.tables.weapons.value[name];
  expect([rate, range.map((feet) => feet / 3)]).toEqual([shots, yards]);
});

test.each([
  ["heavy-warhorse", 15, "3+3", [{ damage: "2d6" }]],
  ["medium-warhorse", 18, "2+2", [{ damage: "2d6" }]],
  ["light-warhorse", 24, "2", [{ damage: "2d6" }]],
  ["riding-horse", 24, "3", [{ damage: "1d2", count: 2 }]],
  ["draft-horse", 12, "3", [{ damage: "1d3" }]],
])("a %s is large and AC 7, with Move %i and %s Hit Dice", (from, move, hitDice, attacks) => {
  const { horse } = arena(adnd2e, { horse: { side: "foes", from } });
  expect(horse.sheet).toMatchObject({ size: "large", armorClass: 7, move, hitDice, attacks });
});

test.each([
  ["light-crossbow", [1, 1.5, 2]],
  ["heavy-crossbow", [0.5, 1, 1.5]],
  ["dagger", [3, 4, 5]],
  ["dart", [4, 5, 6]],
])("a specialist's shots a round with a %s, from levels 1, 7 and 13, are %j", (name, rates) => {
  expect(adnd2e.tables.weapons.value[name].specialistRates).toEqual(rates);
});

test("the hints that the page shows are plain words, with no code in them", () => {
  expect(JSON.stringify([adnd2e.sheetSchema, adnd2e.optionsSchema, adnd2e.tables])).not.toContain("`");
});
