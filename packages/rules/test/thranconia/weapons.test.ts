import { describe, expect, test } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { duelOf, only, stat } from "../d20/bench.ts";

const duel = duelOf(thranconia);

function hit(hero, args = {}) {
  const fight = duel({ hero });
  only(fight, { hero: ["attack", args] }, { hero: [10, 1] });
  return { fight, sr: Number(stat(fight, fight.hero, "S-R")), die: fight.rolls("Damage")[0].dice.sides[0] };
}

test.each([
  ["dagger", 1, 4],
  ["hand-axe", 2, 6],
  ["club", 2, 6],
  ["mace", 3, 6],
  ["short-sword", 3, 6],
  ["war-hammer", 3, 6],
  ["long-sword", 4, 6],
  ["battle-axe", 5, 6],
  ["morning-star", 6, 8],
  ["flail", 7, 8],
  ["quarterstaff", 7, 8],
  ["spear", 8, 8],
  ["pole-arm", 9, 8],
  ["halberd", 9, 8],
  ["two-handed-sword", 10, 8],
  ["lance", 11, 8],
  ["pike", 12, 8],
])("a %s has S-R %i, and by its weight and hands does 1d%i", (weapon, sr, die) => {
  expect(hit({ weapons: [weapon] })).toMatchObject({ sr, die });
});

test("a bow does 1d6, although it takes two hands, and Strength adds nothing to it", () => {
  const fight = duel({ hero: { weapons: ["long-bow"], strength: 18 }, distance: 50 });
  only(fight, { hero: ["shoot"] }, { hero: [10, 6] });
  expect([fight.rolls("Damage")[0].dice.sides, fight.orc.wounds]).toEqual([[6], 6]);
});

test.each([
  [3, 0],
  [14, 0],
  [15, 1],
  [18, 1],
])("Strength %i adds %i to melee damage, and nothing to hit", (strength, bonus) => {
  const { fight } = hit({ strength });
  expect([fight.rolls("Attack")[0].total, fight.orc.wounds]).toEqual([10, 1 + bonus]);
});

test("a row of the weapons table can make an exception to damage by weight", () => {
  const weapons = { maul: { hands: "two", weight: "heavy", sr: 8, damage: "1d12" } };
  const fight = duel({ hero: { weapons: ["maul"] }, tables: { weapons } });
  expect(stat(fight, fight.hero, "Attack")).toBe("maul 1d12");
});

test("a heavy weapon in two hands goes by the table's heavy damage", () => {
  const damage = { light: "1d4", normal: "1d6", normalInTwoHands: "1d8", heavy: "1d10" };
  const fight = duel({ hero: { weapons: ["halberd"] }, tables: { damage } });
  expect(stat(fight, fight.hero, "Attack")).toBe("halberd 1d10");
});

test("a weapon that is only thrown has no S-R", () => {
  const fight = duel({ orc: { attacks: [{ weapon: "spear", range: 30 }] } });
  expect(stat(fight, fight.orc, "S-R")).toBeUndefined();
});

describe("hands", () => {
  test("a weapon usable either way has another S-R and damage in one hand", () => {
    expect(hit({ weapons: ["spear"] }, { weapon: "spear" })).toMatchObject({ sr: 6, die: 6 });
    expect(hit({ weapons: ["spear"] }, { weapon: "spear:two-hands" })).toMatchObject({ sr: 8, die: 8 });
  });

  test("one hand allows a shield, and two prevent it", () => {
    const hero = { weapons: ["spear"], shield: true };
    const { fight, sr } = hit(hero);
    expect([sr, stat(fight, fight.hero, "Armour class")]).toEqual([6, "8"]);
    expect(() => hit(hero, { weapon: "spear:two-hands" })).toThrow("takes both hands");
  });

  test("with a weapon in each hand, either may be used in any round", () => {
    const hero = { weapons: ["long-sword"], offHand: "dagger" };
    expect([hit(hero, { weapon: "dagger" }).sr, hit(hero, { weapon: "long-sword" }).sr]).toEqual([1, 4]);
  });

  test.each([
    [["long-sword"], "dagger", "long-sword", "dagger"],
    [["club"], "dagger", "club", "dagger"],
    [["dagger"], "club", "club", "dagger"],
    [["mace"], "war-hammer", "mace", "mace"],
    [["dagger"], "spear", "spear", "dagger"],
    [["sling", "long-sword"], "dagger", "long-sword", "dagger"],
    [["sling", "dagger"], "long-sword", "long-sword", "dagger"],
  ])("left to itself with %j and a %s, it opens with the %s and goes on with the %s", (weapons, offHand, ...used) => {
    const fight = duel({ hero: { weapons, offHand } });
    const opening = fight.standing(fight.hero).args.weapon;
    fight.play({ hero: [1], orc: [1] });
    expect([opening, fight.standing(fight.hero).args.weapon]).toEqual(used);
  });

  test("with its off-hand weapon dropped, it goes on with the other", () => {
    const fight = duel({ hero: { weapons: ["long-sword"], offHand: "dagger" } });
    only(fight, { hero: ["attack", { drop: "dagger" }] }, { hero: [1] });
    expect(fight.standing(fight.hero).args.weapon).toBe("long-sword");
  });

  test("an off-hand weapon does not keep it from shooting", () => {
    const fight = duel({ hero: { weapons: ["sling", "long-sword"], offHand: "dagger" }, distance: 50 });
    expect(fight.standing(fight.hero).action).toBe("shoot");
  });
});
