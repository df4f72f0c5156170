import { describe, expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { duelOf, modifiersOf, only, stat } from "../d20/bench.ts";
import { lineOf, rowOf, run, savesOf } from "../d20/chart.ts";

const duel = duelOf(holmes);

describe("the attack chart goes by class, level and armour class", () => {
  const clerical = [
    [1, 4, 10],
    [5, 8, 8],
    [9, 12, 5],
    [13, 16, 3],
    [17, 20, 1],
  ];
  const bands = {
    fighter: [
      [1, 3, 10],
      [4, 6, 8],
      [7, 9, 5],
      [10, 12, 3],
      [13, 15, 1],
      [16, 19, -2],
      [20, 20, -3],
    ],
    cleric: clerical,
    thief: clerical,
    "magic-user": [
      [1, 5, 10],
      [6, 10, 8],
      [11, 15, 5],
      [16, 20, 3],
    ],
  };
  test.each(Object.entries(bands).flatMap(([name, rows]) => rows.map((row) => [name, ...row])))(
    "a %s of level %i to %i",
    (name, low, high, first) => {
      for (const level of [low, high]) expect(rowOf(holmes, { class: name, level })).toEqual(run(first));
    },
  );
});

test.each([
  ["1d4", "1-1", 11],
  ["1", "1+3", 10],
  ["2", "2+2", 9],
  ["3", "3+1", 8],
  ["4", "4+1", 6],
  ["5", "6", 5],
  ["7", "8", 4],
  ["9", "10", 2],
  ["11", "40", 0],
])("the attack chart for creatures of %s to %s Hit Dice", (low, high, first) => {
  for (const hitDice of [low, high]) expect(rowOf(holmes, { hitDice })).toEqual(run(first));
});

test("an armour class or level beyond the chart continues it", () => {
  expect(rowOf(holmes, { class: "fighter" }, [12, 10, 1, -3])).toEqual([7, 9, 18, 22]);
  expect(rowOf(holmes, { class: "fighter", level: 13 }, [12])).toEqual([1]);
  expect(rowOf(holmes, { class: "fighter", level: 99 })).toEqual(run(-3));
  expect(rowOf(holmes, { class: "magic-user", level: 21 })).toEqual(run(3));
  expect(rowOf(holmes, { class: "cleric", level: 0 })).toEqual(run(10));
});

test("a score equal to or more than the chart's number hits, with each bonus counted once", () => {
  const fight = duel({ hero: { strength: 16 }, orc: { armorClass: 4 } });
  only(fight, { hero: ["attack"] }, { hero: [12] });
  expect(fight.rolls("Attack")).toMatchObject([{ needed: 15, total: 14, success: false, neededFrom: fight.orc }]);
  only(fight, { hero: ["attack"] }, { hero: [13, 1] });
  expect(fight.orc.wounds).toBe(3);
});

test.each([
  ["none", false, 9],
  ["none", true, 8],
  ["leather", false, 7],
  ["leather", true, 6],
  ["chain-mail", false, 5],
  ["chain", true, 4],
  ["plate-mail", false, 3],
  ["Plate Mail", true, 2],
])("armour class is made from armour and shield: %s, shield %s, is %i", (armor, shield, armorClass) => {
  const fight = duel({ hero: { armor, shield } });
  only(fight, { orc: ["attack"] }, { orc: [1] });
  expect(fight.rolls("Attack")[0].needed).toBe(19 - armorClass);
  expect(stat(fight, fight.hero, "Armour class")).toBe(String(armorClass));
});

function strengthModifiers(hero) {
  const fight = duel({ hero });
  only(fight, { hero: ["attack"] }, { hero: [20, 6] });
  return ["Attack", "Damage"].map((rule) => modifiersOf(fight.rolls(rule)[0]).Strength ?? 0);
}

test.each([
  [3, -3],
  [4, -2],
  [5, -2],
  [6, -1],
  [8, -1],
  [9, 0],
  [12, 0],
  [13, 1],
  [15, 1],
  [16, 2],
  [18, 2],
])("Strength %i modifies melee attacks and damage by %i", (strength, bonus) =>
  expect(strengthModifiers({ strength })).toEqual([bonus, bonus]),
);

test.each([
  [1, 2, 2],
  [51, 2, 2],
  [52, 2, 3],
  [74, 2, 3],
  [75, 3, 4],
  [90, 3, 4],
  [91, 4, 5],
  [99, 4, 5],
  [100, 5, 6],
])("a fighter's Strength of 18/%i is +%i to hit and +%i damage", (exceptionalStrength, ...bonuses) =>
  expect(strengthModifiers({ strength: 18, exceptionalStrength })).toEqual(bonuses),
);

test("exceptional Strength is only for a fighter with 18", () => {
  expect(strengthModifiers({ class: "cleric", strength: 18, exceptionalStrength: 100 })).toEqual([2, 2]);
  expect(strengthModifiers({ strength: 17, exceptionalStrength: 100 })).toEqual([2, 2]);
});

test("a fighter's 18 with no percentile goes by the ordinary Strength table", () => {
  const strength = [{ from: 3, hit: 3, damage: 3 }];
  const fight = duel({ hero: { strength: 18 }, tables: { strength } });
  expect(stat(fight, fight.hero, "Attack")).toBe("long sword 1d6+3");
});

test.each([
  [3, -1],
  [8, -1],
  [9, 0],
  [12, 0],
  [13, 1],
  [18, 1],
])("Dexterity %i modifies missiles by %i, and Strength does not", (dexterity, bonus) => {
  const fight = duel({ hero: { dexterity, strength: 18, weapons: ["short-bow"] }, distance: 100 });
  only(fight, { hero: ["shoot"] }, { hero: [15, 4] });
  expect([fight.rolls("Attack")[0].total, fight.orc.wounds]).toEqual([15 + bonus, 4]);
});

test.each([
  ["dagger", 10, 20, 30],
  ["hand-axe", 10, 20, 30],
  ["spear", 10, 20, 30],
  ["javelin", 20, 40, 80],
  ["short-bow", 50, 100, 150],
  ["sling", 60, 120, 180],
  ["horse-bow", 60, 120, 180],
  ["light-crossbow", 60, 120, 180],
  ["long-bow", 70, 140, 210],
  ["composite-bow", 80, 160, 240],
  ["heavy-crossbow", 80, 160, 240],
])("a %s is +1 to %i ft, level to %i ft and -1 to %i ft", (weapon, short, medium, long) => {
  const bonusAt = (distance) => {
    const fight = duel({ hero: { weapons: [weapon] }, distance });
    // A sleeper holds nobody in melee, and is +2 to hit.
    fight.rule(fight.orc, "asleep");
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    return fight.rolls("Attack")[0].total - 3;
  };
  expect([short, short + 1, medium, medium + 1, long].map(bonusAt)).toEqual([1, 0, 0, -1, -1]);
  expect(() => bonusAt(long + 1)).toThrow(`out of range: ${long + 1} ft away, and the most is ${long} ft`);
});

function damageDice(weapon, options) {
  const fight = duel({ hero: { weapons: [weapon] }, ...options });
  only(fight, { hero: ["attack"] }, { hero: [20, 1] });
  return fight.rolls("Damage")[0].dice.sides;
}

test.each([
  ["dagger", 4],
  ["club", 4],
  ["staff", 4],
  ["hand-axe", 6],
  ["mace", 6],
  ["short-sword", 6],
  ["spear", 6],
  ["war-hammer", 6],
  ["lance", 6],
  ["long-sword", 8],
  ["battle-axe", 8],
  ["pole-arm", 10],
  ["two-handed-sword", 10],
])("a %s does 1d6, or 1d%i with variable weapon damage", (weapon, sides) => {
  expect(damageDice(weapon, {})).toEqual([6]);
  expect(damageDice(weapon, { variableDamage: true })).toEqual([sides]);
});

test.each([
  ["sling", 4],
  ["javelin", 4],
  ["long-bow", 6],
  ["heavy-crossbow", 6],
])("a shot from a %s does 1d%i with variable weapon damage", (weapon, sides) => {
  const fight = duel({ hero: { weapons: [weapon] }, distance: 20, variableDamage: true });
  only(fight, { hero: ["shoot"] }, { hero: [20, 1] });
  expect(fight.rolls("Damage")[0].dice.sides).toEqual([sides]);
});

test.each([
  ["fighter", 9],
  ["cleric", 7],
  ["magic-user", 5],
  ["thief", 5],
])("two of a %s's Hit Dice are %i hit points on average", (name, hitPoints) =>
  expect(duel({ hero: { class: name, level: 2, hitPoints: null } }).hero.sheet.hitPoints).toBe(hitPoints),
);

test("a creature does its listed damage, even with a weapon", () => {
  const fight = duel({ orc: { attacks: [{ weapon: "club", damage: "1d10" }] } });
  only(fight, { orc: ["attack"] }, { orc: [10, 10] });
  expect(fight.hero.wounds).toBe(10);
});

describe("saving throws go by class and level", () => {
  const clerical = [
    [1, 4, [11, 12, 14, 16, 15]],
    [5, 8, [9, 10, 12, 14, 12]],
    [9, 12, [6, 7, 9, 11, 9]],
    [13, 16, [3, 5, 7, 8, 7]],
    [17, 25, [2, 3, 4, 5, 5]],
  ];
  const bands = {
    fighter: [
      [1, 3, [12, 13, 14, 15, 16]],
      [4, 6, [10, 11, 12, 13, 14]],
      [7, 9, [8, 9, 10, 10, 12]],
      [10, 12, [6, 7, 8, 8, 10]],
      [13, 15, [4, 5, 6, 6, 8]],
      [16, 18, [2, 3, 4, 4, 6]],
      [19, 25, [2, 2, 2, 2, 4]],
    ],
    cleric: clerical,
    thief: clerical,
    "magic-user": [
      [1, 5, [13, 14, 13, 16, 15]],
      [6, 10, [11, 12, 11, 14, 12]],
      [11, 15, [8, 9, 8, 11, 8]],
      [16, 25, [5, 6, 5, 8, 3]],
    ],
  };
  test.each(Object.entries(bands).flatMap(([name, rows]) => rows.map((row) => [name, ...row])))(
    "a %s of level %i to %i",
    (name, low, high, saves) => {
      for (const level of [low, high]) expect(savesOf(holmes, { class: name, level })).toEqual(saves);
    },
  );

  test("a creature saves as a fighter, and worse with less than one Hit Die", () => {
    expect(savesOf(holmes, { hitDice: "1-1" })).toEqual([13, 14, 15, 16, 17]);
    expect(savesOf(holmes, { hitDice: "1" })).toEqual([12, 13, 14, 15, 16]);
    expect(savesOf(holmes, { hitDice: "4+1" })).toEqual([10, 11, 12, 13, 14]);
  });

  test("a character saves by its class, whatever Hit Dice its sheet lists", () => {
    expect(savesOf(holmes, { class: "cleric", hitDice: "1d6" })).toEqual([11, 12, 14, 16, 15]);
  });

  test("dwarves and halflings save at +2, and kobolds at +3 against magic", () => {
    const fight = duel({ hero: { race: "dwarf" }, orc: { magicSaveBonus: 3 } });
    const total = (fighter, against) => {
      fight.rule(fighter, "save", { against }, { [fighter.id]: [10] });
      return fight.rolls("Saving throw")[0].total;
    };
    expect(total(fight.hero, "poison")).toBe(12);
    expect(["spells", "wands", "poison"].map((against) => total(fight.orc, against))).toEqual([13, 13, 10]);
  });
});

test.each([
  ["normal-human", "9; 1d4; 30 ft; club 1d4"],
  ["kobold", "9; 1d4; 25 ft; dagger 1d4"],
  ["bandit", "6; 1; 30 ft; short sword 1d6"],
  ["orc", "9; 1; 30 ft; long sword 1d6"],
  ["hobgoblin", "9; 1; 30 ft; spear 1d6"],
  ["gnoll", "9; 2; 30 ft; pole arm 1d8"],
  ["troglodyte", "7; 2; 30 ft; 2 × claw 1d4, bite 1d4"],
  ["ogre", "6; 4; 30 ft; club 1d10"],
  ["troll", "6; 6; 30 ft; 2 × claw 1d6, bite 1d6; 3"],
  ["hill-giant", "7; 8; 20 ft; club 2d8"],
  ["wolf", "8; 1; 40 ft; bite 1d4"],
  ["large-wolf", "7; 2; 45 ft; bite 1d6"],
  ["huge-wolf", "6; 4; 50 ft; bite 2d4"],
  ["giant-spider", "8; 1; 30 ft; bite 1d4 (poison)"],
  ["light-horse", "7; 2; 45 ft; kick 1d6"],
  ["medium-horse", "7; 2; 40 ft; kick 1d6"],
  ["heavy-horse", "7; 3; 35 ft; kick 1d6"],
  ["harpy", "7; 3; 30 ft; 2 × claw 1d4"],
  ["gargoyle", "5; 4; 20 ft; 2 × claw 1d4, bite 1d4, horn 1d4"],
  ["gelatinous-cube", "8; 4; 15 ft; touch 2d4 (paralysis)"],
  ["owl-bear", "5; 5; 30 ft; 2 × claw 1d8, bite 1d8"],
  ["werewolf", "5; 4; 30 ft; bite 2d4; silver or magic"],
  ["skeleton", "9; 1d4; 30 ft; short sword 1d6"],
  ["greater-skeleton", "8; 2; 30 ft; long sword 1d6"],
  ["zombie", "8; 2; 15 ft; blow 1d8"],
  ["ghoul", "6; 2; 30 ft; 2 × claw 1d3 (paralysis), bite 1d3 (paralysis)"],
  ["wight", "5; 3; 20 ft; touch 0 (drains 1); silver or magic"],
  ["wraith", "3; 4; 30 ft; touch 1d6 (drains 1); silver or magic; silver"],
  ["mummy", "5; 5; 30 ft; 2 × blow 1d6"],
  ["spectre", "2; 6; 40 ft; touch 1d8 (drains 2); magic"],
  ["vampire", "2; 8; 30 ft; touch 1d10 (drains 2)"],
  ["goblin", "6; 1-1; 25 ft; short sword 1d6"],
  ["bugbear", "5; 3+1; 30 ft; morning star 2d4"],
  ["giant-rat", "7; 1d4; 30 ft; bite 1d3"],
])("the bestiary's %s is %s", (id, line) => expect(lineOf(holmes, id)).toBe(line));
