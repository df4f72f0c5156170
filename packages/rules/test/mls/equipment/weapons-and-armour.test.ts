import { expect, test } from "vitest";
import { bewitch, d, duel, lineUp, MISS } from "../bench.ts";

test.each([
  ["sword", 4, 3],
  ["axe", 3, 4],
  ["club", 3, 3],
  ["mace", 3, 3],
  ["hammer", 3, 3],
  ["pick", 3, 4],
  ["shortsword", 4, 3],
  ["longsword", 4, 3],
  ["spear", 4, 3],
  ["long-spear", 4, 3],
  ["polearm", 4, 3],
  ["two-handed-sword", 4, 4],
  ["two-handed-axe", 3, 5],
  ["halberd", 4, 3],
  ["knife", 5, 2],
  ["dagger", 5, 2],
  ["parrying-dagger", 5, 2],
])("skill 4 and damage 3 with a %s is s%i d%i", (weapon, skill, damage) => {
  const { brenna, stat } = duel({ brenna: { damage: 3, weapons: [weapon] }, ork: {} });
  expect(stat(brenna, "Melee")).toContain(` s${skill} d${damage} `);
});

test.each([
  ["armour", "leather-shirt", 1, 0],
  ["armour", "padded-shirt", 1, 3],
  ["armour", "studded-leather-shirt", 2, 0],
  ["armour", "mail-shirt", 3, 1],
  ["armour", "scale-shirt", 4, 2],
  ["armour", "breastplate", 5, 4],
  ["armour", "long-leather", 2, 0],
  ["armour", "long-padded", 2, 5],
  ["armour", "long-studded-leather", 3, 0],
  ["armour", "long-mail", 4, 2],
  ["armour", "partial-plate", 6, 5],
  ["armour", "full-plate", 7, 5],
  ["helmet", "leather", 1, 0],
  ["helmet", "skullcap", 1, 1],
  ["helmet", "open-face", 2, 1],
  ["helmet", "full-face", 3, 1],
])("%s %s stops %i, or %i of an impact", (field, piece, edge, impact) => {
  const stopped = ["sword", "club"].map((weapon) => {
    const { brenna, play } = duel({ brenna: { [field]: piece }, ork: { damage: 4, weapons: [weapon] } });
    play({ brenna: MISS, ork: [...d(12), 5, 5] });
    return 10 - brenna.wounds;
  });
  expect(stopped).toEqual([edge, impact]);
});

test.each([
  ["wicker", 3],
  ["wooden", 5],
  ["metal-rimmed", 7],
  ["metal-faced", 8],
  ["metal", 10],
])("a %s shield stops %i", (shield, value) => {
  const { brenna, play } = duel({ brenna: { shield }, ork: { damage: 4 } });
  play({ brenna: d(11), ork: [...d(12), 6, 6] });
  expect(brenna.wounds).toBe(12 - value);
});

test("a shorter weapon is at -1, once, whatever the difference", () => {
  const long = { weapons: ["long-spear"] };
  const { brenna, ork1, play, bonuses } = duel({ brenna: { weapons: ["shortsword"] }, ork1: long, ork2: long });
  play({ brenna: MISS, ork1: MISS, ork2: MISS });
  expect([bonuses(brenna), bonuses(ork1)]).toEqual([[4 - 1 - /* second opponent */ 1], [4]]);
});

test("natural weapons take no part in length comparisons", () => {
  const { brenna, wolf, play, bonuses } = duel({ brenna: { weapons: ["spear"] }, wolf: { naturalWeapon: "bite" } });
  play({ brenna: MISS, wolf: MISS });
  expect([bonuses(brenna), bonuses(wolf)]).toEqual([[4], [4]]);
});

test("a halberd used as an axe is s-1 d+2, from its listed thrust too", () => {
  const { guard, order, play, bonuses, rolls } = duel({ guard: { from: "city-guard" }, ork: {} });
  order(guard, "attack", { use: "swing" });
  play({ guard: [...d(13), 1, 1], ork: MISS });
  expect([bonuses(guard), rolls("Damage")[0].dice.sides]).toEqual([[2], [6, 6]]);
});

test("weapons change freely at a turn's start, and a two-handed one leaves no hand for the shield", () => {
  const { brenna, order, play, told, stat } = duel({
    brenna: { weapons: ["sword", "two-handed-sword"], shield: 7 },
    ork: {},
  });
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork: MISS });
  order(brenna, "engage", { weapon: "1" });
  play();
  expect([told(), stat(brenna, "Spare")]).toEqual([["Drawing"], "sword"]);
  play({ brenna: d(11), ork: [...d(14), 4] });
  expect(brenna.wounds).toBe(4);
});

test("a table's rows can be replaced or added to", () => {
  const tables = { weapons: { flail: { skill: -2, damage: 3, length: 3 } }, shields: { wooden: 6 } };
  const { brenna, ork, stat } = duel({ brenna: { weapons: ["flail"], shield: "wooden" }, ork: {} }, { tables });
  expect([stat(brenna, "Melee"), stat(brenna, "Shield")]).toEqual(["flail s2 d5 (2d6+1d3)", "6, medium"]);
  expect(stat(ork, "Melee")).toBe("sword s4 d2 (1d6)");
});

test.each([
  [
    { weapons: ["two-handed-sword"], shield: 5 },
    "sheet.shield cannot go with a two-handed sword, which takes both hands.",
  ],
  [{ weapons: ["spear"], shield: 5 }, "sheet.shield cannot go with a spear"],
  [{ weapons: ["halberd"], offHand: ["dagger"] }, "sheet.offHand cannot go with a halberd"],
  [{ from: "ork-warrior", weapons: ["two-handed-axe"] }, "sheet.shield cannot go with a two-handed axe"],
  [{ offHand: ["dagger"], shield: 5 }, "sheet.shield makes 3 hands' worth to hold, and arms is 2."],
  [{ arms: 1, shield: 5 }, "sheet.shield makes 2 hands' worth to hold, and arms is 1."],
  [{ armour: -1 }, "sheet.armour must be at least 0."],
  [{ impactArmour: 101 }, "sheet.impactArmour must be at most 100."],
  [{ hitPoints: -3 }, "sheet.hitPoints must be at least 1."],
  [{ weapons: ["sord"] }, 'sheet.weapons has "sord", which is not in the weapons table. Did you mean "sword"?'],
  [{ armour: "constructor" }, "not in the armour table"],
  [{ naturalWeapon: "bite", weapons: ["sword"] }, "sheet.naturalWeapon cannot go with hand weapons"],
  [{ naturalWeapon: "bite", secondaryWeapon: "sting" }, "sheet.secondaryWeapon needs naturalAttacks of 2 or more"],
  [{ naturalAttacks: 2 }, "sheet.naturalAttacks needs a naturalWeapon."],
])("a sheet of %j is refused", (sheet, message) => {
  expect(() => duel({ brenna: sheet, ork: {} })).toThrow(message);
});

test("a longer weapon counts for nothing in helpless hands", () => {
  const { brenna, ork, play, bonuses } = duel({ brenna: {}, ork: { weapons: ["spear"] } });
  bewitch(ork, { helpless: true });
  play({ brenna: MISS });
  expect(bonuses(brenna)).toEqual([4]);
});

const OF_LENGTH = {
  1: ["knife", "dagger"],
  2: ["shortsword", "parrying-dagger"],
  3: ["sword", "axe", "mace", "club", "pick", "hammer"],
  4: ["spear", "halberd", "longsword", "two-handed-sword", "two-handed-axe", "two-handed-mace", "two-handed-club"],
  5: ["long-spear", "polearm"],
};

function isOutreached(mine, theirs) {
  const { play, rolls } = duel({ brenna: { weapons: [mine] }, ork: { weapons: [theirs] } });
  play({ brenna: d(8), ork: d(8) });
  return rolls("Combat Roll")[0].modifiers.some(({ reason }) => reason === "shorter weapon");
}

test.each(Object.entries(OF_LENGTH))("length %s is that of %j", (length, weapons) => {
  for (const weapon of weapons) {
    const longer = Object.values(OF_LENGTH).filter(([other]) => isOutreached(weapon, other));
    expect([weapon, longer.length]).toEqual([weapon, 5 - length]);
  }
});

test.each(["club", "mace", "hammer", "two-handed-club", "two-handed-mace"])("a %s is an impact weapon", (weapon) => {
  const { brenna, play } = duel({ brenna: { armour: "long-mail" }, ork: { weapons: [weapon], asListed: true } });
  play({ brenna: MISS, ork: [...d(12), 6] });
  expect(brenna.wounds).toBe(6 - 2);
});

test("impactArmour counts against impact alone", () => {
  const { brenna, stat } = duel({ brenna: { armour: 4, impactArmour: 1 }, ork: {} });
  expect(stat(brenna, "Armour")).toBe("4 (1 against impact)");
});

test.each(["weapons", "missiles", "armour", "helmets", "shields"])(
  "no row of %s escapes its check by a line break in its name",
  (table) => {
    expect(() => lineUp({}, {}, { tables: { [table]: { "odd\nrow": "nonsense" } } })).toThrow(
      `options.tables.${table}`,
    );
  },
);
