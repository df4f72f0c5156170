import { describe, expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { duelOf, modifiersOf, only, stat } from "../d20/bench.ts";
import { rowOf, run, savesOf } from "../d20/chart.ts";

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

  test("dwarves and halflings save at +2, and kobolds at +3 against magic", () => {
    const fight = duel({ hero: { race: "dwarf" }, orc: { magicSaveBonus: 3 } });
    const total = (fighter, against) => {
      fight.rule(fighter, "save", { against }, { [fighter.id]: [10] });
      return fight.rolls("Saving throw")[0].total;
    };
    expect([total(fight.hero, "poison"), total(fight.orc, "spells"), total(fight.orc, "poison")]).toEqual([12, 13, 10]);
  });
});
