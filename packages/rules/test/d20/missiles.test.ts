import { describe, expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { attackers, duelOf, modifiersOf, only, stat, told } from "./bench.ts";

const duel = duelOf(holmes);

describe("shooting", () => {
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

  test("an empty crossbow does not hold up a throw, nor does the throw load it", () => {
    const fight = duel({ hero: { weapons: ["heavy-crossbow", "dagger"] }, distance: 20 });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    only(fight, { hero: ["shoot-dagger"] }, { hero: [1] });
    only(fight, { hero: ["shoot"] });
    expect(told(fight, "Missiles").public).toEqual(["hero reloads."]);
  });

  test("each missile has an action of its own, with its own range", () => {
    const { hero, order } = duel({ hero: { weapons: ["dagger", "long-bow"] }, distance: 50 });
    order(hero, "shoot");
    expect(() => order(hero, "shoot-dagger")).toThrow("the most is 30 ft");
  });

  test("an archer whom a quicker foe reaches does not shoot", () => {
    const fight = duelOf(underworld)({ hero: { weapons: ["short-bow"] }, distance: 20 });
    only(fight, { hero: ["shoot"], orc: ["attack"] }, { hero: [/* initiative */ 1], orc: [6, 1] });
    expect(attackers(fight)).toEqual(["orc"]);
  });

  test.each([
    [30, { "short range": 1 }],
    [31, {}],
    [60, {}],
    [61, { "long range": -1 }],
  ])("a listed range of 90 ft is cut into thirds, so a shot at %i ft has %j", (distance, modifiers) => {
    const fight = duel({ orc: { attacks: [{ range: 90 }] }, distance });
    only(fight, { orc: ["shoot"] }, { orc: [1] });
    expect(modifiersOf(fight.rolls("Attack")[0])).toEqual(modifiers);
  });
});

describe("throwing", () => {
  const apart = (sheets, ruleset = holmes) => duelOf(ruleset)({ distance: 20, ...sheets });

  test("a hand weapon that is thrown is gone, until the referee returns it", () => {
    const fight = apart({ hero: { weapons: ["hand-axe", "mace"] } });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(told(fight, "Missiles")).toEqual({
      referee: ["hero has thrown the hand axe, and is without it."],
      public: ["hero has thrown a weapon, and is without it."],
    });
    expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
    expect(() => fight.order(fight.hero, "shoot")).toThrow("is not an action");
    fight.rule(fight.hero, "recover");
    expect(stat(fight, fight.hero, "Attack")).toBe("hand axe 1d6");
  });

  test("a weapon that is listed twice can be thrown twice", () => {
    const fight = apart({ hero: { weapons: ["dagger", "Dagger"] } });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(stat(fight, fight.hero, "Attack")).toBe("fists 1d2");
  });

  test("a throw takes no arrow, and needs none", () => {
    for (const ammunition of [0, 5]) {
      const fight = apart({ hero: { weapons: ["long-bow", "dagger"], ammunition } });
      only(fight, { hero: ["shoot-dagger"] }, { hero: [1] });
      expect([attackers(fight), fight.hero.sheet.ammunition]).toEqual([["hero"], ammunition]);
    }
  });

  test("whoever drops the weapon that it meant to throw does not shoot with another", () => {
    const fight = apart({ hero: { weapons: ["long-bow", "dagger"] } });
    only(fight, { hero: ["shoot-dagger", { drop: "dagger" }] });
    expect(attackers(fight)).toEqual([]);
  });

  test("a creature that drops its spear keeps its bite", () => {
    const fight = apart({ orc: { attacks: [{ weapon: "spear" }, { name: "bite", damage: "1d4" }] } });
    only(fight, { orc: ["wait", { drop: "attack-1" }] });
    expect([stat(fight, fight.orc, "Attack"), stat(fight, fight.orc, "Other attacks")]).toEqual([
      "bite 1d4",
      undefined,
    ]);
  });

  test("one weapon is thrown once, whatever the number of attacks", () => {
    const raid = apart(
      { hero: { class: null, normalHuman: true }, orc: { hitDice: "3", weapons: ["spear"] } },
      underworld,
    );
    only(raid, { orc: ["shoot"] }, { hero: [1], orc: [6, 1] });
    expect(attackers(raid)).toEqual(["orc"]);

    const fight = apart({ hero: { weapons: ["long-bow", "dagger"] } }, adnd2e);
    only(fight, { hero: ["shoot-dagger"] }, { hero: [5, 1] });
    expect(attackers(fight)).toEqual(["hero"]);
  });
});
