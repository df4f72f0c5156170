import { describe, expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, feet, foe, friend, laidOut, only, told } from "./bench.ts";

const duel = duelOf(holmes);

describe("closing", () => {
  test.each([
    [11, 5, "hero closes with orc."],
    [35, 5, "hero closes with orc."],
    [36, 6, "hero moves 30 ft towards orc."],
  ])("an attacker with a move of 30 who is %i ft off ends %i ft off", (distance, left, words) => {
    const fight = duel({ distance });
    only(fight, { hero: ["attack"] });
    expect([feet(fight.hero, fight.orc), ...told(fight, "Movement").public]).toEqual([left, words]);
  });

  test("one who strikes from 10 ft steps up to contact, unless it holds its ground", () => {
    const gapAfter = (action) => {
      const fight = duel({ distance: 10 });
      only(fight, { hero: [action] }, { hero: [1] });
      return feet(fight.hero, fight.orc);
    };
    expect(["attack", "hold"].map(gapAfter)).toEqual([5, 10]);
  });

  test.each([
    ["attack", [1]],
    ["approach", []],
  ])("an order to %s does not move one who is already within contact", (action, dice) => {
    const fight = duel({ distance: 3 });
    only(fight, { hero: [action, { target: "orc" }] }, { hero: dice });
    expect([feet(fight.hero, fight.orc), told(fight, "Movement").public]).toEqual([3, []]);
  });

  test("an attacker closes with the foe that was named, or with the next once that one has fallen", () => {
    const gapsAfter = (hitPoints) => {
      const others = { far: foe({ hitPoints }), archer: friend({ weapons: ["sling"] }) };
      const fight = laidOut(duel({ others }), { hero: [0, 0], orc: [20, 0], far: [-30, 0], archer: [0, 40] });
      only(fight, { hero: ["attack", { target: "far" }], archer: ["shoot", { target: "far" }] }, { archer: [20, 1] });
      return [feet(fight.hero, fight.orc), feet(fight.hero, fight.far)];
    };
    expect([gapsAfter(2), gapsAfter(1)]).toEqual([
      [45, 5],
      [5, 45],
    ]);
  });

  test("an attacker who is given a point goes there, and does not close as well", () => {
    const fight = duel({ distance: 30 });
    only(fight, { hero: ["attack", { to: { x: 0, y: 20 } }] });
    expect([fight.hero.state.at, ...told(fight, "Movement").public]).toEqual([{ x: 0, y: 20 }, "hero moves 20 ft."]);
  });

  test("an attacker follows a quicker foe who moves off in the same phase", () => {
    const fight = duel({ orc: { dexterity: 18 } });
    only(fight, { hero: ["attack"], orc: ["move", { to: { x: 25, y: 0 } }] }, { hero: [1, /* free attack */ 1] });
    expect(feet(fight.hero, fight.orc)).toBe(5);
  });

  test("those who have no move to make roll no tie in Dexterity for it", () => {
    const fight = duel({ orc: { dexterity: 12 } });
    only(fight, { hero: ["attack"], orc: ["move"] }, { hero: [1] });
    expect(fight.rolls("Dexterity tie")).toEqual([]);
  });

  test("an archer does not follow its target, and so rolls no tie with it", () => {
    const fight = duel({ hero: { weapons: ["sling"] }, orc: { dexterity: 12 }, distance: 30 });
    only(fight, { hero: ["shoot"], orc: ["move", { to: { x: 31, y: 0 } }] }, { hero: [1] });
    expect(told(fight, "Movement").public).toEqual(["orc moves 1 ft."]);
  });

  test("an attacker with no move stays put, and the log is silent", () => {
    const fight = duel({ orc: { move: 0 }, distance: 30 });
    only(fight, { orc: ["attack"] });
    expect([feet(fight.hero, fight.orc), told(fight, "Movement").public]).toEqual([30, []]);
  });

  test("nobody goes after one who has fled", () => {
    const fight = duel({ orc: { dexterity: 18 }, distance: 30 });
    only(fight, { hero: ["approach", { target: "orc" }], orc: ["flee"] });
    expect(fight.hero.state.at).toEqual({ x: 0, y: 0 });
  });

  test("the place of one who has fled is free", () => {
    const fight = laidOut(duel({ others: { gone: friend() } }), { hero: [0, 0], gone: [25, 0], orc: [30, 0] });
    only(fight, { gone: ["flee"] }, { orc: [1] });
    only(fight, { hero: ["attack"] });
    expect(fight.hero.state.at).toEqual({ x: 25, y: 0 });
  });

  test.each([35, 80])("a crowd that starts on one point %i ft off fans out, and none exceeds its move", (x) => {
    const others = { b: foe(), c: foe() };
    const fight = laidOut(duel({ others }), { hero: [x - 2, 0], orc: [0, 0], b: [0, 0], c: [0, 0] });
    only(fight, { orc: ["attack"], b: ["attack"], c: ["attack"] });
    const crowd = [fight.orc, fight.b, fight.c];
    expect(Math.min(feet(fight.orc, fight.b), feet(fight.orc, fight.c), feet(fight.b, fight.c))).toBeGreaterThan(1);
    for (const one of crowd) {
      expect(Math.hypot(one.state.at.x, one.state.at.y)).toBeLessThanOrEqual(30.1);
      expect(feet(one, fight.hero)).toBeLessThanOrEqual(Math.max(5, x - 30));
    }
  });
});

describe("free attacks", () => {
  test.each([
    [5, -5, []],
    [5, -6, ["orc"]],
    [6, -20, []],
  ])("with a foe at %i ft, a move to %i ft gives free attacks to %j", (distance, x, foes) => {
    const fight = duel({ distance });
    only(fight, { hero: ["move", { to: { x, y: 0 } }] }, { orc: foes.map(() => 1) });
    expect([attackers(fight), fight.hero.state.at.x]).toEqual([foes, x]);
  });

  test("a free attack is one blow, whatever the routine, and the log says why it is made", () => {
    const fight = duel({ orc: { attacks: [{ count: 3 }] } });
    only(fight, { hero: ["flee"] }, { orc: [1] });
    expect(told(fight, "Leaving melee").public).toEqual(["orc has a free attack as hero turns away."]);
  });

  test("a free attack is a melee attack, with Strength", () => {
    const fight = duel({ orc: { strength: 16, weapons: ["sling", "mace"] } });
    only(fight, { hero: ["flee"] }, { orc: [6, 1] });
    expect(fight.hero.wounds).toBe(3);
  });

  test("one who leaves a melee to close with another foe gives a free attack", () => {
    const fight = laidOut(duel({ others: { far: foe() } }), { far: [-30, 0] });
    only(fight, { hero: ["attack", { target: "far" }] }, { hero: [1], orc: [1] });
    expect([attackers(fight), feet(fight.hero, fight.far)]).toEqual([["hero", "orc"], 5]);
  });

  test.each([
    ["move", { to: { x: -20, y: 0 } }],
    ["flee", {}],
  ])("one who is paralysed as it turns to %s stays where it is", (action, args) => {
    const fight = duel({ orc: { attacks: [{ paralysis: true }] }, others: { second: foe() } });
    const from = { ...fight.hero.state.at };
    only(fight, { hero: [action, args] }, { orc: [10, 1, /* turns */ 1, 1], hero: [1] });
    expect([fight.hero.status, fight.hero.state.at]).toEqual(["fighting", from]);
  });
});

describe("mounts", () => {
  const mounted = (distance = 100) =>
    duel({ distance, others: { rider: { ...friend(), mount: { sheet: { move: 45, dexterity: 3, hitPoints: 9 } } } } });

  test("a mount arrives in its rider's place, and attacks whatever is in reach", () => {
    const fight = mounted(5);
    expect(fight.describe(fight.riderMount).at).toEqual(fight.rider.state.at);
    only(fight, { riderMount: ["attack"] }, { riderMount: [10, 4] });
    expect(fight.orc.wounds).toBe(4);
  });

  test("a mount does not close by itself while it is ridden, but does once its rider has fallen", () => {
    const fight = laidOut(mounted(), { rider: [0, 0], orc: [100, 0] });
    only(fight, { riderMount: ["attack"] });
    expect(feet(fight.riderMount, fight.orc)).toBe(100);
    fight.harm(fight.rider, 30);
    only(fight, { riderMount: ["attack"] });
    expect([feet(fight.riderMount, fight.orc), feet(fight.rider, fight.orc)]).toEqual([55, 100]);
  });

  test("a rider whose mount has fallen walks on at its own pace, and flees alone", () => {
    const fight = laidOut(mounted(), { rider: [0, 0], orc: [100, 0] });
    fight.harm(fight.riderMount, 9);
    only(fight, { rider: ["attack"] });
    expect([feet(fight.rider, fight.orc), feet(fight.riderMount, fight.orc)]).toEqual([70, 100]);
    only(fight, { rider: ["flee"] });
    expect(fight.riderMount.status).toBe("dead");
  });
});
