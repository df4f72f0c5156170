import { describe, expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, conditionsOf, duelOf, foe, friend, modifiersOf, only, stat } from "./bench.ts";

const duel = duelOf(holmes);

describe("attacks", () => {
  test("a hit does at least 1 point", () => {
    const fight = duel({ hero: { strength: 3 } });
    only(fight, { hero: ["attack"] }, { hero: [13, 1] });
    expect(fight.orc.wounds).toBe(1);
  });

  test("whoever's target has fallen turns to the next foe in reach", () => {
    const fight = duel({ orc: { hitPoints: 1 }, others: { ally: friend(), second: foe() } });
    const attack = ["attack", { target: "orc" }];
    only(fight, { hero: attack, ally: attack }, { hero: [10, 1], ally: [10, 5] });
    expect(fight.second.wounds).toBe(5);
  });

  test("a spare attack turns to the next foe in reach", () => {
    const fight = duel({ hero: { hitPoints: 1 }, orc: { attacks: [{ count: 2 }] }, others: { ally: friend() } });
    only(fight, { orc: ["attack", { target: "hero" }] }, { orc: [10, 1, 10, 4] });
    expect(fight.ally.wounds).toBe(4);
  });

  test("magic weapons, armour and shields modify the attack roll, and not the damage", () => {
    const fight = duel({ hero: { weapons: ["Long Sword +3"] }, orc: { shield: true, magicArmor: 1, magicShield: 2 } });
    only(fight, { hero: ["attack"] }, { hero: [11, 4] });
    expect(fight.rolls("Attack")[0].modifiers).toEqual([
      { reason: "magic weapon", value: 3 },
      { reason: "magic armour", value: -1, of: fight.orc },
      { reason: "magic shield", value: -2, of: fight.orc },
    ]);
    expect(fight.orc.wounds).toBe(4);
  });

  test("creatures that shun daylight are at -1 in it", () => {
    const totals = [false, true].map((daylight) => {
      const fight = duel({ orc: { shunsDaylight: true }, daylight });
      only(fight, { orc: ["attack"] }, { orc: [5] });
      return fight.rolls("Attack")[0].total;
    });
    expect(totals).toEqual([5, 4]);
  });

  test("the referee's conditions change attacks, damage, defence, saves and the number of attacks", () => {
    const fight = duel();
    fight.hero.conditions.push({
      name: "raging",
      through: null,
      effect: { attack: 3, damage: 2, attacks: 1, save: -4 },
    });
    fight.orc.conditions.push({ name: "in cover", through: null, effect: { defence: 1, attacks: -1 } });
    fight.play({ hero: [8, 1, 7] });
    expect(modifiersOf(fight.rolls("Attack")[0])).toEqual({ raging: 3, "in cover": -1 });
    expect([attackers(fight), fight.orc.wounds]).toEqual([["hero", "hero"], 3]);
    fight.rule(fight.hero, "save", { modifier: 1 }, { hero: [10] });
    expect(fight.rolls("Saving throw")[0].total).toBe(7);
  });

  test("a helpless combatant has no choice, does not act, and is +2 to hit", () => {
    const fight = duel();
    fight.orc.conditions.push({ name: "bound", through: null, effect: { helpless: true } });
    fight.play({ hero: [8, 1] });
    expect([fight.hasChoice(fight.orc), attackers(fight), fight.orc.wounds]).toEqual([false, ["hero"], 1]);
  });
});

describe("missiles", () => {
  test("there is no shooting or casting in melee", () => {
    const { hero, order } = duel({ hero: { class: "mage", weapons: ["sling"] }, distance: 10 });
    expect(() => order(hero, "shoot")).toThrow("in melee");
    expect(() => order(hero, "cast-shield")).toThrow("in melee");
  });

  test("ammunition is counted where a sheet gives it", () => {
    const fight = duel({ hero: { weapons: ["sling"], ammunition: 1 }, distance: 50 });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(() => fight.order(fight.hero, "shoot")).toThrow("No ammunition is left.");
  });

  test.each([
    ["long-bow", [1, 2, 3, 4]],
    ["light-crossbow", [1, 3]],
    ["heavy-crossbow", [1, 4]],
  ])("a %s shoots in rounds %j", (weapon, rounds) => {
    const fight = duel({ hero: { weapons: [weapon] }, distance: 50 });
    for (const round of [1, 2, 3, 4]) {
      only(fight, { hero: ["shoot"] }, rounds.includes(round) ? { hero: [1] } : {});
      expect(attackers(fight).length).toBe(rounds.includes(round) ? 1 : 0);
    }
  });

  test("each missile has an action of its own, with its own range", () => {
    const { hero, order } = duel({ hero: { weapons: ["dagger", "long-bow"] }, distance: 50 });
    order(hero, "shoot");
    expect(() => order(hero, "shoot-dagger")).toThrow("the most is 30 ft");
  });
});

describe("free actions", () => {
  test("a new weapon is pulled out in no time", () => {
    const fight = duel({ hero: { weapons: ["mace", "dagger+2"] } });
    only(fight, { hero: ["attack", { weapon: "dagger+2" }] }, { hero: [8, 3] });
    expect(fight.orc.wounds).toBe(3);
    only(fight, { hero: ["wait", { draw: "mace" }] });
    expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
  });

  test("a weapon is dropped in no time, and stays down until the referee returns it", () => {
    const fight = duel({ hero: { weapons: ["mace"] } });
    only(fight, { hero: ["attack", { drop: "mace" }] }, { hero: [10, 2] });
    expect(fight.rolls("Damage")[0].dice.sides).toEqual([2]);
    expect(() => fight.order(fight.hero, "attack", { weapon: "mace" })).toThrow("not among the choices");
    fight.rule(fight.hero, "recover");
    expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
  });

  test("a healing potion is drunk beside the round's attack, and is then gone", () => {
    const fight = duel({ hero: { potions: ["Potion of Healing"] } });
    fight.harm(fight.hero, 10);
    only(fight, { hero: ["attack", { drink: "healing" }] }, { hero: [/* potion */ 4, /* attack */ 1] });
    expect([fight.hero.wounds, attackers(fight)]).toEqual([5, ["hero"]]);
    expect(() => fight.order(fight.hero, "attack", { drink: "healing" })).toThrow('takes no "drink"');
  });
});

describe("special attacks and defences", () => {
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
});
