import { describe, expect, test } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { attackers, duelOf, feet, foe, only } from "../d20/bench.ts";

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
});
