import { describe, expect, test } from "vitest";
import { bestiaryId } from "../../src/encounter/creatures.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { arena } from "../support/arena.ts";
import { duelOf, only, stat } from "./bench.ts";
import { rowOf } from "./chart.ts";

describe.each([holmes, thranconia, underworld])("$id", (ruleset) => {
  const duel = duelOf(ruleset);

  test("every entry of the bestiary can take the field, and its completed sheet can be read again", () => {
    for (const beast of ruleset.bestiary) {
      const { one, describe } = arena(ruleset, {
        one: { side: "a", from: bestiaryId(beast), sheet: { dexterity: 9 } },
      });
      expect(describe(one).stats.map(({ label }) => label)).toContain("Attack");
      expect(arena(ruleset, { one: { side: "a", sheet: one.sheet } }).one.sheet).toEqual(one.sheet);
    }
  });

  test("its own tables pass their schemas", () => {
    const tables = Object.fromEntries(Object.entries(ruleset.tables).map(([name, { value }]) => [name, value]));
    expect(duel({ tables }).hero.status).toBe("fighting");
  });

  test.each([
    ["mage", "magic-user"],
    ["Magic User", "magic-user"],
    ["Fighting Man", "fighter"],
    ["priest", "cleric"],
    ["rogue", "thief"],
  ])("a %s is a %s", (typed, name) =>
    expect(rowOf(ruleset, { class: typed, level: 9 })).toEqual(rowOf(ruleset, { class: name, level: 9 })),
  );

  test.each([
    [{ weapons: ["mace", "long-swrod"] }, 'weapons[1] "long-swrod" is not a known weapon. Did you mean "long-sword"?'],
    [{ weapons: ["constructor"] }, "is not a known weapon"],
    [{ class: "figther" }, 'Did you mean "fighter"?'],
    [{ armor: "lether" }, 'Did you mean "leather"?'],
    [{ scrolls: ["slep"] }, 'Did you mean "sleep"?'],
    [{ potions: ["heeling"] }, 'Did you mean "healing"?'],
    [{ spells: ["sleep"] }, "spells[0] is not a spell of its class"],
    [{ attacks: [{ damage: "1d6-1d4" }] }, "attacks[0].damage must be dice"],
    [{ hitDice: "lots" }, "hitDice must be Hit Dice"],
    [
      { shield: true, weapons: ["two-handed-sword"] },
      "shield cannot go with a two handed sword, which takes both hands",
    ],
    [{ shield: true, offHand: "dagger" }, "shield cannot go with an off-hand weapon"],
    [{ offHand: "pike" }, "offHand must be a one-handed melee weapon"],
  ])("a sheet with %j is refused, and told why", (hero, reason) => {
    expect(() => duel({ hero })).toThrow(reason);
  });

  test("a two-handed weapon with a shield is refused with the reason; slinging the shield allows it", () => {
    const fight = duel({ hero: { armorClass: 4, shield: true, weapons: ["mace", "halberd"] }, distance: 200 });
    const armour = () => stat(fight, fight.hero, ruleset === underworld ? "Defence" : "Armour class");
    expect(() => fight.order(fight.hero, "attack", { weapon: "halberd" })).toThrow(
      "takes both hands, and one holds a shield",
    );
    expect(armour()).toBe("4");
    only(fight, { hero: ["attack-two-handed"] }, ruleset === underworld ? { hero: [6], orc: [1] } : {});
    expect([armour(), fight.standing(fight.hero).action]).toEqual(["5", "attack-two-handed"]);
  });

  test("a replacement table is used", () => {
    const fight = duel({ hero: { armor: "hide" }, tables: { armor: { hide: 6 } } });
    expect(stat(fight, fight.hero, ruleset === underworld ? "Defence" : "Armour class")).toBe("6");
  });

  test.each([
    [
      {
        creatureAttacks: [
          { from: "0", needs: Array(8).fill(9) },
          { from: "2", needs: [9] },
        ],
      },
      "creatureAttacks[1].needs must have at least 8 items",
    ],
    [{ creatureAttacks: [] }, "creatureAttacks must have at least 1 item"],
    [{ weapons: { sword: { hands: "three" } } }, "tables.weapons.sword."],
    [{ potions: { healing: "0d6" } }, "potions.healing must be dice"],
    [{ armor: { "Hide Armor": 6 } }, "tables.armor.Hide Armor"],
    [{ saves: { fighter: [] } }, "tables.saves."],
  ])("a replacement table of the wrong shape names the row: %j", (tables, reason) => {
    expect(() => duel({ tables })).toThrow(reason);
  });
});

test("what a sheet leaves out gets an average value", () => {
  const fight = duelOf(holmes)({
    hero: { class: null, level: 2, hitPoints: null },
    orc: { hitDice: "3+1", hitPoints: null },
  });
  expect([fight.hero.sheet.hitPoints, fight.orc.sheet.hitPoints]).toEqual([9, 15]);
  expect(["Class", "Armour class", "Attack"].map((label) => stat(fight, fight.hero, label))).toEqual([
    "Fighter 2",
    "9",
    "long sword 1d6",
  ]);
  expect(stat(fight, fight.orc, "Attack")).toBe("attack 1d6");
});

test("hit points are rolled when the option says so, and are at least 1", () => {
  const line = (hitDice) => ({ side: "a", sheet: { hitDice, dexterity: 9 } });
  const { ogre, goblin } = arena(
    holmes,
    { ogre: line("2+1"), goblin: line("1-1") },
    { rollHitPoints: true },
    { ogre: [8, 2], goblin: [1] },
  );
  expect([ogre.sheet.hitPoints, goblin.sheet.hitPoints]).toEqual([11, 1]);
});

test.each([
  ["1/2", 3],
  ["1d2", 2],
  ["1d6", 4],
  ["1-1", 4],
  ["1", 5],
  ["2 + 3", 12],
])("a creature of %s Hit Dice has %i hit points on average", (hitDice, hitPoints) => {
  expect(duelOf(holmes)({ orc: { hitDice, hitPoints: null } }).orc.sheet.hitPoints).toBe(hitPoints);
});

test.each([
  [{ class: "cleric" }, "mace 1d6"],
  [{ class: "magic-user" }, "dagger 1d6"],
  [{ class: "thief" }, "short sword 1d6"],
  [{ weapons: [] }, "fists 1d2"],
  [{ attacks: [{ name: "kick" }] }, "kick 1d6"],
  [{ class: null, level: 3, hitDice: "2" }, "attack 1d6"],
  [{ class: null, weapons: [] }, "fists 1d2"],
  [{ class: null, offHand: "dagger" }, "dagger 1d6"],
  [{ weapons: [" Silver Sword +2 "] }, "silver long sword +2 1d6"],
])("a sheet with %j attacks with its %s", (hero, attack) => {
  const fight = duelOf(holmes)({ hero });
  expect(stat(fight, fight.hero, "Attack")).toBe(attack);
});

test.each([
  [{ offHand: "daggre" }, 'offHand "daggre" is not a known weapon'],
  [{ attacks: [{}, { weapon: "speer" }] }, 'attacks[1].weapon "speer" is not a known weapon'],
  [{ class: "mage", spells: ["slep"] }, 'spells[0] "slep" is not a known spell'],
  [{ class: "mage", spells: ["sleep", "bless"] }, "spells[1] is not a spell of its class"],
  [{ offHand: "sling" }, "offHand must be a one-handed melee weapon"],
  [{ offHand: "dagger", weapons: ["halberd"] }, "offHand cannot go with a halberd"],
])("a sheet with %j is refused at that field", (hero, reason) => {
  expect(() => duelOf(holmes)({ hero })).toThrow(reason);
});

test.each([
  [{}, "spear in two hands"],
  [{ shield: true }, "spear 1d"],
  [{ offHand: "dagger" }, "spear 1d"],
])("with %j, a weapon for either grip is held as %s", (more, attack) => {
  const fight = duelOf(thranconia)({ hero: { weapons: ["spear"], ...more } });
  expect(stat(fight, fight.hero, "Attack")).toContain(attack);
});

test("the rows of a replacement table may come in any order, and the outer bands have no end", () => {
  const strength = [12, 6, 15, 9].map((from) => ({ from, hit: 0, damage: from }));
  const attackAt = (score) => {
    const fight = duelOf(holmes)({ hero: { strength: score, weapons: ["mace"] }, tables: { strength } });
    return stat(fight, fight.hero, "Attack");
  };
  expect([3, 9, 14, 25].map(attackAt)).toEqual(["mace 1d6+6", "mace 1d6+9", "mace 1d6+12", "mace 1d6+15"]);
});

test.each([
  [{ attacks: [{ name: "kick" }] }, "Other attacks", "kick"],
  [{ offHand: "dagger" }, "Other attacks", "dagger"],
  [{ shield: true }, "Attack", "spear 1d"],
])("a change of %j to a sheet changes its arms, though its weapons are as they were", (change, label, words) => {
  const fight = duelOf(thranconia)({ hero: { weapons: ["spear"] } });
  expect(stat(fight, fight.hero, label)).not.toContain(words);
  fight.hero.sheet = { ...fight.hero.sheet, ...change };
  expect(stat(fight, fight.hero, label)).toContain(words);
});
