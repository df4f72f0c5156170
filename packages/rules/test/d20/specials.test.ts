import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { conditionsOf, duelOf, modifiersOf, only, told } from "./bench.ts";

const duel = duelOf(holmes);

const bitten = (attack, script, hero = {}) => {
  const fight = duel({ hero, orc: { attacks: [attack] } });
  only(fight, { orc: ["attack"] }, script);
  return fight;
};

test("poison kills on a failed save", () => {
  const fangs = { poison: true, saveBonus: 2 };
  expect(bitten(fangs, { orc: [10, 1], hero: [10] }).hero.status).toBe("fighting");
  expect(bitten(fangs, { orc: [10, 1], hero: [9] }).hero.status).toBe("dead");
});

test("paralysis lasts 2d4 turns on a failed save against poison", () => {
  expect(conditionsOf(bitten({ paralysis: true }, { orc: [10, 1], hero: [12] }).hero)).toEqual([]);
  const { hero } = bitten({ paralysis: true }, { orc: [10, 1, /* turns */ 1, 2], hero: [11] });
  expect(hero.conditions).toEqual([{ name: "paralysed", through: 30, effect: { helpless: true } }]);
});

test("a ghoul does not paralyse an elf", () => {
  const { hero } = bitten({ paralysis: true, sparesElves: true }, { orc: [10, 1] }, { race: "elf" });
  expect(conditionsOf(hero)).toEqual([]);
});

test("a touch that does no damage still drains a level", () => {
  const { hero } = bitten({ damage: "0", drain: 1 }, { orc: [10] }, { level: 3 });
  expect([hero.wounds, hero.sheet.level, hero.sheet.hitPoints]).toEqual([0, 2, 20]);
});

test.each([
  [{ needs: "silver" }, "mace", 0],
  [{ needs: "silver" }, "silver-dagger", 5],
  [{ needs: "silver" }, "mace+1", 5],
  [{ needs: "magic" }, "silver-dagger", 0],
  [{ needs: "magic" }, "mace+1", 5],
  [{ needs: "silver", halves: "silver" }, "silver-dagger", 2],
  [{ needs: "silver", halves: "silver" }, "silver-dagger+1", 5],
  [{ needs: "silver", halves: "silver-missiles" }, "silver-dagger", 5],
  [{ needs: "magic", halves: "weapons" }, "mace+1", 2],
])("against %j, a roll of 5 with a %s does %i", (orc, weapon, damage) => {
  const fight = duel({ hero: { weapons: [weapon] }, orc });
  only(fight, { hero: ["attack"] }, { hero: damage ? [15, 5] : [15] });
  expect(fight.orc.wounds).toBe(damage);
});

test("a troll regains 3 hit points a round, but none lost to fire or acid", () => {
  const fight = duel({ hero: { attacks: [{ fire: true }] }, orc: { regeneration: 3 } });
  fight.harm(fight.orc, 4);
  fight.rule(fight.orc, "burn", { amount: 5 });
  only(fight, { hero: ["attack"] }, { hero: [10, 2] });
  expect(fight.orc.wounds).toBe(8);
  only(fight, {});
  only(fight, {});
  expect(fight.orc.wounds).toBe(7);
});

test("whatever else a sheet says is a note for the referee, marked as not automatic", () => {
  const fight = duel({ orc: { notes: "Stench." } });
  expect(fight.describe(fight.orc).notes).toEqual(["Not automatic: Stench."]);
});

test("one who is already paralysed makes no further save", () => {
  const fight = bitten({ paralysis: true, count: 2 }, { orc: [10, 1, /* turns */ 1, 1, 10, 1], hero: [1] });
  expect(fight.rolls("Saving throw")).toHaveLength(1);
});

test("other paralysis does not spare an elf", () => {
  const { hero } = bitten({ paralysis: true }, { orc: [10, 1, /* turns */ 1, 1], hero: [1] }, { race: "elf" });
  expect(conditionsOf(hero)).toEqual(["paralysed"]);
});

test("a lost level kills whoever's wounds are as many as the hit points that are left", () => {
  const fight = duel({ hero: { level: 3 } });
  fight.harm(fight.hero, 20);
  fight.rule(fight.hero, "drain");
  expect(fight.hero.status).toBe("dead");
});

test("a halved hit still does 1 point", () => {
  const fight = duel({ orc: { halves: "weapons" } });
  only(fight, { hero: ["attack"] }, { hero: [15, 1] });
  expect(fight.orc.wounds).toBe(1);
});

test("what halves weapons does not halve a spell", () => {
  const fight = duel({ hero: { class: "mage" }, orc: { halves: "weapons" }, distance: 30 });
  only(fight, { hero: ["cast-magic-missile"] }, { hero: [15, 5] });
  expect(fight.orc.wounds).toBe(6);
});

test("burns carry into the next fight, and once healed no longer hinder regeneration", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  fight.rule(fight.orc, "burn", { amount: 5 });
  expect(holmes.carriedState(fight.orc).burns).toBe(5);
  fight.mend(fight.orc, 5);
  fight.harm(fight.orc, 4);
  only(fight, {});
  expect(fight.orc.wounds).toBe(1);
});

test("the dead do not regenerate", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  fight.harm(fight.orc, 30);
  only(fight, {});
  expect(fight.orc.wounds).toBe(30);
});

test.each([
  ["left alone", ["asleep"], (fight) => only(fight, {})],
  ["attacked and missed", [], (fight) => only(fight, { hero: ["attack"] }, { hero: [1] })],
  [
    "hurt in some other way",
    [],
    (fight) => {
      fight.harm(fight.orc, 1);
      only(fight, {});
    },
  ],
])("a sleeper who is %s ends the round with the conditions %j", (_, conditions, playRound) => {
  const fight = duel({ orc: { asleep: true } });
  playRound(fight);
  expect(conditionsOf(fight.orc)).toEqual(conditions);
});

test("a miss brings no poison, and nor does a blow to one who is proof against it", () => {
  expect(bitten({ poison: true }, { orc: [9] }).hero.status).toBe("fighting");
  expect(bitten({ poison: true }, { orc: [10] }, { needs: "magic" }).hero.status).toBe("fighting");
});

test("whoever dies of the wound makes no save and loses no level", () => {
  const fight = bitten({ poison: true, paralysis: true, drain: 1 }, { orc: [10, 6] }, { hitPoints: 6, level: 3 });
  expect([fight.rolls("Saving throw"), fight.hero.sheet.level]).toEqual([[], 3]);
});

test("poison and paralysis have a save each, and the attack's bonus goes to both", () => {
  const fight = bitten({ poison: true, paralysis: true, saveBonus: -2 }, { orc: [10, 1, 4, 4], hero: [14, 13] });
  expect(fight.rolls("Saving throw").map((roll) => [roll.total, roll.outcome(roll)])).toEqual([
    [12, "saved"],
    [11, "failed"],
  ]);
  expect(told(fight, "Paralysis").public).toEqual(["hero is paralysed."]);
});

test("a ghoul paralyses anyone who is not an elf", () => {
  const ghoul = { paralysis: true, sparesElves: true };
  const { hero } = bitten(ghoul, { orc: [10, 1, /* turns */ 1, 1], hero: [1] }, { race: "half-elf" });
  expect(conditionsOf(hero)).toEqual(["paralysed"]);
});

test("a bonus against magic goes to saves against wands and spells alone", () => {
  const fight = duel({ orc: { magicSaveBonus: 3 } });
  const modifiers = ["poison", "wands", "stone", "breath", "spells"].map((against) => {
    fight.rule(fight.orc, "save", { against }, { orc: [10] });
    return modifiersOf(fight.rolls("Saving throw")[0]);
  });
  expect(modifiers).toEqual([{}, { "against magic": 3 }, {}, {}, { "against magic": 3 }]);
});

test.each([
  ["silver-missiles", "silver-sling", 2],
  ["silver-missiles", "sling", 5],
  ["silver", "silver-sling", 2],
  ["silver", "sling", 5],
  [undefined, "silver-sling", 5],
  ["weapons", "sling", 2],
])("against one who halves %s, a roll of 5 from a %s does %i", (halves, weapon, damage) => {
  const fight = duel({ hero: { weapons: [weapon] }, orc: { halves }, distance: 30 });
  only(fight, { hero: ["shoot"] }, { hero: [15, 5] });
  expect(fight.orc.wounds).toBe(damage);
});

test.each([
  [1, []],
  [2, [{ reason: "half damage", value: -1 }]],
  [6, [{ reason: "half damage", value: -3 }]],
])("the wound from a halved roll of %i shows %j", (face, modifiers) => {
  const fight = duel({ orc: { halves: "weapons" } });
  only(fight, { hero: ["attack"] }, { hero: [15, face] });
  expect(fight.log.find(({ type }) => type === "wounded").wound.modifiers).toEqual(modifiers);
});

test("regeneration starts in the first round, or in the one that the sheet names", () => {
  const woundsByRound = (more) => {
    const fight = duel({ orc: { regeneration: 3, ...more } });
    fight.harm(fight.orc, 7);
    return [1, 2, 3, 4].map(() => {
      only(fight, {});
      return fight.orc.wounds;
    });
  };
  expect(woundsByRound({})).toEqual([4, 1, 0, 0]);
  expect(woundsByRound({ regeneratesFrom: 3 })).toEqual([7, 7, 4, 1]);
});

test("an ordinary blow regenerates in full, and the unhurt have nothing to regain", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  const healed = () => fight.log.filter(({ type }) => type === "healed").map(({ amount }) => amount);
  only(fight, { hero: ["attack"] }, { hero: [10, 3] });
  expect(healed()).toEqual([3]);
  only(fight, {});
  expect(healed()).toEqual([]);
});

test("healing leaves no burn where there was none", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  fight.harm(fight.orc, 5);
  fight.mend(fight.orc, 2);
  only(fight, {});
  expect(fight.orc.wounds).toBe(0);
});

test("healing beyond its burns does not make later ones regenerate", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  fight.harm(fight.orc, 5);
  fight.mend(fight.orc, 5);
  fight.rule(fight.orc, "burn", { amount: 4 });
  only(fight, {});
  expect(fight.orc.wounds).toBe(4);
});

test.each([
  [{ hitDice: "3", hitPoints: 14 }, "2", "orc loses a level and 5 hit points, and is down to 2 Hit Dice."],
  [{ hitDice: "2+1", hitPoints: 2 }, "1+1", "orc loses a level and 1 hit point, and is down to 1 Hit Die."],
  [{ hitDice: "2", hitPoints: 1 }, "1", "orc loses a level, and is down to 1 Hit Die."],
])("a drained creature of %j has %s Hit Dice, and keeps at least 1 hit point", (orc, hitDice, words) => {
  const fight = duel({ orc });
  fight.rule(fight.orc, "drain");
  expect([fight.orc.sheet.hitDice, fight.orc.status]).toEqual([hitDice, "fighting"]);
  expect(told(fight, "Level loss").referee).toEqual([words]);
});

test.each(["1", "1+1", "1/2"])("a drained creature of %s Hit Dice dies, and its sheet is as it was", (hitDice) => {
  const fight = duel({ orc: { hitDice } });
  fight.rule(fight.orc, "drain");
  expect(fight.orc).toMatchObject({ status: "dead", sheet: { hitDice, hitPoints: 30 } });
  expect(told(fight, "Level loss").referee).toEqual(["orc loses a level, and is down to 0 Hit Dice."]);
});
