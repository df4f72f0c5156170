import { describe, expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { attackers, duelOf, foe, friend, laidOut, modifiersOf, offer, only, stat, told } from "./bench.ts";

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

  test("a helpless foe in melee range stops neither a shot nor a spell", () => {
    const fight = duel({ hero: { class: "mage", weapons: ["sling"] }, orc: { asleep: true } });
    only(fight, { hero: ["cast-shield"] });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect([attackers(fight), stat(fight, fight.hero, "Spell slots")]).toEqual([["hero"], "0"]);
  });

  test("an archer who is caught in melee keeps its arrow, and the log says why", () => {
    const fight = duel({ hero: { weapons: ["short-bow"], ammunition: 3 }, distance: 50 });
    fight.order(fight.hero, "shoot");
    fight.order(fight.orc, "wait");
    laidOut(fight, { orc: [10, 0] }).play();
    expect(told(fight, "Missiles").public).toEqual(["hero is caught in melee and cannot shoot."]);
    expect(fight.hero.sheet.ammunition).toBe(3);
  });

  test("each shot takes one arrow, hit or miss, and no more are shot than are left", () => {
    const fight = duel({ orc: { attacks: [{ range: 90, count: 2 }], ammunition: 3 }, distance: 50 });
    only(fight, { orc: ["shoot"] }, { orc: [1, 20, 1] });
    expect(fight.orc.sheet.ammunition).toBe(1);
    only(fight, { orc: ["shoot"] }, { orc: [1] });
    expect(fight.orc.sheet.ammunition).toBe(0);
  });

  test("a crossbow whose last bolt is taken away after the order is not shot, and stays loaded", () => {
    const fight = duel({ hero: { weapons: ["heavy-crossbow"] }, distance: 50 });
    fight.order(fight.hero, "shoot");
    fight.order(fight.orc, "wait");
    fight.hero.sheet = { ...fight.hero.sheet, ammunition: 0 };
    fight.play();
    expect(offer(fight, fight.hero, "shoot").detail).toBeUndefined();
  });

  test("a crossbow whose only target has left its range is not shot, and stays loaded", () => {
    const fight = duel({ hero: { weapons: ["heavy-crossbow"] }, distance: 50 });
    fight.order(fight.hero, "shoot");
    fight.order(fight.orc, "wait");
    laidOut(fight, { orc: [241, 0] }).play();
    expect(offer(fight, fight.hero, "shoot").detail).toBeUndefined();
  });

  test("a shot with nobody left to shoot at takes no arrow", () => {
    const orc = { attacks: [{ range: 90, count: 2 }], ammunition: 3 };
    const fight = duel({ hero: { hitPoints: 1 }, orc, distance: 50 });
    only(fight, { orc: ["shoot"] }, { orc: [20, 1] });
    expect(fight.orc.sheet.ammunition).toBe(2);
  });

  test("arrows that are not counted never run out, and the bow stays in hand", () => {
    const fight = duel({ hero: { weapons: ["short-bow"] }, distance: 50 });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(["Ammunition", "Attack"].map((label) => stat(fight, fight.hero, label))).toEqual([
      undefined,
      "short bow 1d6",
    ]);
  });

  test.each([
    [150, [1], ["second"]],
    [151, [], []],
  ])("an archer whose target has fallen turns to a foe at %i ft only if it is in range", (x, dice, targets) => {
    const others = { second: foe(), ally: friend({ dexterity: 18, weapons: ["sling"] }) };
    const fight = duel({ hero: { weapons: ["short-bow"] }, orc: { hitPoints: 1 }, others });
    laidOut(fight, { hero: [0, 0], ally: [0, 5], orc: [50, 0], second: [x, 0] });
    const shot = ["shoot", { target: "orc" }];
    only(fight, { hero: shot, ally: shot }, { ally: [20, 1], hero: dice });
    expect(fight.rolls("Attack").map(({ target }) => target.id)).toEqual(["orc", ...targets]);
  });

  test("the prompt says when a crossbow is being reloaded", () => {
    const fight = duel({ hero: { weapons: ["light-crossbow"] }, distance: 50 });
    const detail = () => offer(fight, fight.hero, "shoot").detail;
    expect(detail()).toBeUndefined();
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(detail()).toBe("Reloads this round");
    only(fight, { hero: ["shoot"] });
    expect(detail()).toBeUndefined();
  });

  test("a bow's silver and its plus are its arrows'", () => {
    const fight = duel({ hero: { weapons: ["long-bow+2", "silver-sling"] }, orc: { needs: "silver" }, distance: 100 });
    only(fight, { hero: ["shoot"] }, { hero: [8, 3] });
    only(fight, { hero: ["shoot-silver-sling"] }, { hero: [10, 4] });
    expect(fight.orc.wounds).toBe(7);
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
    expect(told(fight, "Missiles").public).toEqual([]);
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect(stat(fight, fight.hero, "Attack")).toBe("fists 1d2");
  });

  test("a spear that is thrown is gone for either grip", () => {
    const fight = apart({ hero: { weapons: ["spear"] } }, thranconia);
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expect([stat(fight, fight.hero, "Attack"), stat(fight, fight.hero, "Other attacks")]).toEqual([
      "fists 1d2",
      undefined,
    ]);
  });

  test("a weapon in a creature's routine is not thrown", () => {
    const fight = apart({ orc: { attacks: [{ weapon: "spear" }] } });
    expect(offer(fight, fight.orc, "shoot")).toBeUndefined();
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
