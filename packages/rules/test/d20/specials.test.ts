import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { conditionsOf, duelOf, only } from "./bench.ts";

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
