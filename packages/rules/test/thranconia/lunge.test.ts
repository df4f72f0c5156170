import { describe, expect, test } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { attackers, duelOf, feet, foe, friend, only, stat, told } from "../d20/bench.ts";
import { arena } from "../support/arena.ts";

const duel = duelOf(thranconia);

describe("the lunge", () => {
  test("within 10 ft, one may close to contact and attack", () => {
    const fight = duel({ distance: 10 });
    only(fight, { hero: ["attack"] }, { hero: [10, 2] });
    expect([fight.log[0].rule, feet(fight.hero, fight.orc), fight.orc.wounds]).toEqual(["Lunge", 5, 2]);
  });

  test("it cannot be taken unless it ends in contact and an attack", () => {
    const far = duel({ distance: 11 });
    only(far, { hero: ["attack"] });
    expect(far.log.map(({ rule }) => rule)).toEqual(["Movement"]);

    const holding = duel({ distance: 10 });
    only(holding, { hero: ["hold"] });
    expect([holding.log, feet(holding.hero, holding.orc)]).toEqual([[], 10]);
  });

  test("it is paid for from the next movement phase, and from no later one", () => {
    const fight = duel({ distance: 10, orc: { hitPoints: 1 }, others: { far: foe() } });
    fight.rule(fight.far, "place", { to: { x: 200, y: 0 } });
    only(fight, { hero: ["attack", { target: "orc" }] }, { hero: [10, 1] });
    expect(feet(fight.hero, fight.far)).toBe(200 - 5 - 25);
    only(fight, { hero: ["attack"] });
    expect(feet(fight.hero, fight.far)).toBe(200 - 60);
  });

  test("one who is undetected may lunge in the surprise phase, on top of the round's own attack", () => {
    const fight = duel({ distance: 10, orc: { weapons: ["flail"] } });
    fight.rule(fight.hero, "undetected");
    fight.play({ hero: [1, 1], orc: [1] });
    expect([fight.log[1].rule, attackers(fight)]).toEqual(["Lunge", ["hero", "orc", "hero"]]);
    fight.play({ hero: [1], orc: [1] });
    expect(attackers(fight)).toEqual(["hero", "orc"]);
  });

  test("one who cannot move does not lunge", () => {
    const fight = duel({ hero: { move: 0 }, distance: 10 });
    only(fight, { hero: ["attack"] });
    expect([attackers(fight), feet(fight.hero, fight.orc)]).toEqual([[], 10]);
  });

  test("a lunge that is longer than its move leaves it none", () => {
    const fight = duel({ hero: { move: 1 }, distance: 10, orc: { hitPoints: 1 }, others: { far: foe() } });
    fight.rule(fight.far, "place", { to: { x: 200, y: 0 } });
    only(fight, { hero: ["attack", { target: "orc" }] }, { hero: [10, 1] });
    expect(feet(fight.hero, fight.far)).toBe(200 - 5);
  });

  test("one whom a condition leaves no attack does not lunge", () => {
    const fight = duel({ distance: 10 });
    fight.hero.conditions.push({ name: "slowed", through: null, effect: { attacks: -1 } });
    only(fight, { hero: ["attack"] });
    expect(fight.log.map(({ rule }) => rule)).toEqual(["Movement"]);
  });

  test("a ridden mount does not lunge", () => {
    const fight = arena(
      thranconia,
      { rider: { ...friend(), mount: { sheet: { dexterity: 3 } } }, orc: foe() },
      { distance: 10 },
    );
    only(fight, { riderMount: ["attack"] });
    expect([attackers(fight), feet(fight.riderMount, fight.orc)]).toEqual([[], 10]);
  });
});

describe("surprise", () => {
  test("one who is undetected has a shot on top of the round's own", () => {
    const fight = duel({ hero: { weapons: ["sling"], undetected: true }, distance: 50 });
    only(fight, { hero: ["shoot"] }, { hero: [1, 1] });
    expect(attackers(fight)).toEqual(["hero", "hero"]);
  });

  test("it is lost by attacking", () => {
    const fight = duel({ hero: { undetected: true } });
    only(fight, { hero: ["attack"] }, { hero: [1, 1] });
    only(fight, { hero: ["attack"] }, { hero: [1] });
    expect(stat(fight, fight.hero, "Undetected")).toBeUndefined();
  });

  test("it is kept, and nothing is told of it, while no foe is in reach", () => {
    const fight = duel({ hero: { undetected: true }, distance: 50 });
    only(fight, { hero: ["attack"] });
    expect([told(fight, "Surprise").referee, stat(fight, fight.hero, "Undetected")]).toEqual([[], "yes"]);
  });

  test("an archer who strikes by surprise is left holding the sword", () => {
    const fight = duel({ hero: { weapons: ["short-bow", "long-sword"], undetected: true }, orc: { hitPoints: 1 } });
    only(fight, { hero: ["hold"] }, { hero: [10, 1] });
    expect(stat(fight, fight.hero, "S-R")).toBe("4");
  });

  test("it is lost by being attacked", () => {
    const fight = duel({ hero: { undetected: true } });
    only(fight, { orc: ["attack"] }, { orc: [1] });
    expect(stat(fight, fight.hero, "Undetected")).toBeUndefined();
  });
});

describe("reach weapons", () => {
  test.each([
    ["spear", 10],
    ["halberd", 10],
    ["pike", 10],
    ["two-handed-sword", 5],
    ["quarterstaff", 5],
  ])("a %s attacks a foe who was 10 ft off from %i ft", (weapon, distance) => {
    const fight = duel({ hero: { weapons: [weapon] }, distance: 10 });
    only(fight, { hero: ["attack"] }, { hero: [1] });
    expect(feet(fight.hero, fight.orc)).toBe(distance);
  });

  test("a spear in one hand has no reach", () => {
    const fight = duel({ hero: { weapons: ["spear"], shield: true }, distance: 10 });
    only(fight, { hero: ["attack"] }, { hero: [1] });
    expect(feet(fight.hero, fight.orc)).toBe(5);
  });

  test("a reach attack joins the pair", () => {
    const fight = duel({ hero: { weapons: ["halberd"] }, orc: { weapons: ["flail"] }, distance: 10 });
    only(fight, { hero: ["attack"] }, { hero: [1] });
    fight.play({ hero: [1], orc: [1] });
    expect(attackers(fight)).toEqual(["orc", "hero"]);
  });

  test("one with a reach weapon stops closing at 10 ft", () => {
    const fight = duel({ hero: { weapons: ["pike"] }, distance: 30 });
    only(fight, { hero: ["attack"] });
    expect(feet(fight.hero, fight.orc)).toBe(10);
  });
});
