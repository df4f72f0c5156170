import { describe, expect, test } from "vitest";
import { attackers, foe, friend, only, told } from "../d20/bench.ts";
import { armed, duel, expectRound } from "./bench.ts";

test("in a pair's first round the larger S-R strikes first, and in later ones the smaller", () => {
  const fight = armed("mace", "battle-axe");
  expectRound(fight, ["orc", "hero"]);
  expectRound(fight, ["hero", "orc"]);

  const reversed = armed("battle-axe", "mace");
  expectRound(reversed, ["hero", "orc"]);
  expectRound(reversed, ["orc", "hero"]);
});

test("an order that goes against Dexterity is told, and one that agrees with it is not", () => {
  const fight = armed("mace", "battle-axe");
  expectRound(fight, ["orc", "hero"]);
  expect(told(fight, "S-R").public).toEqual(["orc strikes before hero."]);
  expectRound(fight, ["hero", "orc"]);
  expect(told(fight, "S-R").public).toEqual([]);
});

test("one who falls to the first blow does not strike back", () => {
  const fight = duel({ hero: { weapons: ["mace"], hitPoints: 1 }, orc: { weapons: ["battle-axe"] } });
  fight.play({ orc: [10, 1] });
  expect([attackers(fight), fight.hero.status]).toEqual([["orc"], "dead"]);
});

test("those with no foe in reach, or who fell to a shot, roll for no tie in melee", () => {
  const others = { archer: friend({ weapons: ["sling"] }), second: foe(), far: foe({ dexterity: 12 }) };
  const fight = duel({ orc: { dexterity: 12, hitPoints: 1 }, others });
  fight.rule(fight.archer, "place", { to: { x: -40, y: 0 } });
  fight.rule(fight.far, "place", { to: { x: 40, y: 0 } });
  const orders = { hero: ["hold"], orc: ["hold"], far: ["hold"], archer: ["shoot", { target: "orc" }] };
  only(fight, orders, { archer: [10, 1], hero: [1] });
  expect([fight.orc.status, fight.rolls("Dexterity tie")]).toEqual(["dead", []]);
});

test("an archer who holds its ground takes its place by the sword that it draws", () => {
  const fight = duel({ hero: { weapons: ["short-bow", "long-sword"] }, orc: { weapons: ["mace"] } });
  fight.order(fight.hero, "hold");
  expectRound(fight, ["hero", "orc"]);
});

test("with the same S-R, Dexterity decides", () => {
  const fight = duel({ hero: { weapons: ["mace"] }, orc: { weapons: ["war-hammer"], dexterity: 13 } });
  expectRound(fight, ["orc", "hero"]);
  expectRound(fight, ["orc", "hero"]);
});

test("the armed strike before a weaponless creature in the first round; then Dexterity decides, with no extra attacks", () => {
  const fight = duel({ hero: { weapons: ["dagger"] }, orc: { dexterity: 18 } });
  expectRound(fight, ["hero", "orc"]);
  expectRound(fight, ["orc", "hero"]);
});

test.each([
  ["the same S-R", ["mace"]],
  ["no weapon", []],
])("a slower foe with %s never strikes before its target", (_, weapons) => {
  const fight = duel({ hero: { weapons: ["mace"] }, orc: { weapons }, others: { second: foe() } });
  const orders = { hero: ["attack", { target: "second" }], orc: ["attack"] };
  const rounds = [1, 2].map(() => {
    only(fight, orders, { hero: [1], orc: [1] });
    return attackers(fight).join();
  });
  expect(rounds).toEqual(["hero,orc", "hero,orc"]);
});

test("a creature whose attack names a weapon has that weapon's S-R", () => {
  const fight = duel({ orc: { attacks: [{ weapon: "pole-arm", damage: "1d8" }] } });
  expectRound(fight, ["orc", "hero"]);
  expectRound(fight, ["hero", "orc", "hero"]);
});

describe("ladders and ramparts", () => {
  test("a climber always attacks after the defender, until the referee says it is over", () => {
    const fight = armed("battle-axe", "mace");
    fight.rule(fight.hero, "climbing");
    expect(told(fight, "Ruling").public).toEqual(["hero is climbing."]);
    expect(fight.describe(fight.hero).tags).toEqual(["climbing"]);
    expectRound(fight, ["orc", "hero"]);
    fight.rule(fight.hero, "not-climbing");
    expect(told(fight, "Ruling").public).toEqual(["hero is no longer climbing."]);
    fight.rule(fight.orc, "climbing");
    expectRound(fight, ["hero", "orc"]);
  });

  test("a climber waits even for a defender who attacks someone else", () => {
    const fight = duel({
      hero: { climbing: true },
      orc: { weapons: ["mace"] },
      others: { ally: friend({ dexterity: 3, weapons: ["mace"] }) },
    });
    fight.order(fight.orc, "attack", { target: "ally" });
    expectRound(fight, ["orc", "hero", "ally"]);
  });

  test("a defender strikes before a climber who attacks someone else", () => {
    const fight = duel({ hero: { climbing: true }, others: { second: foe() } });
    only(fight, { hero: ["attack", { target: "second" }], orc: ["attack"] }, { hero: [1], orc: [1] });
    expect(attackers(fight)).toEqual(["orc", "hero"]);
  });

  test("between two climbers, S-R decides as usual", () => {
    const fight = duel({ hero: { weapons: ["mace"], climbing: true }, orc: { weapons: ["club"], climbing: true } });
    expectRound(fight, ["hero", "orc"]);
    expectRound(fight, ["orc", "hero"]);
  });
});

describe("in a crowd", () => {
  test("they go by Dexterity, but a foe who attacks someone and has precedence over it strikes before it", () => {
    const others = { ally: friend({ weapons: ["mace"] }), slow: foe({ weapons: ["flail"], dexterity: 3 }) };
    const fight = armed("mace", "mace", { others });
    fight.order(fight.hero, "attack", { target: "orc" });
    fight.order(fight.orc, "attack", { target: "hero" });
    fight.order(fight.slow, "attack", { target: "ally" });
    expectRound(fight, ["hero", "slow", "ally", "orc"]);
  });

  test.each([false, true])("nobody waits for a longer weapon aimed at another (both climbing: %s)", (climbing) => {
    const fight = duel({
      hero: { weapons: ["mace"], climbing },
      orc: { weapons: ["flail"], climbing },
      others: { ally: friend() },
    });
    only(fight, { hero: ["attack"], orc: ["attack", { target: "ally" }] }, { hero: [1], orc: [1] });
    expect(attackers(fight)).toEqual(["hero", "orc"]);
  });

  test("a circle is broken by Dexterity", () => {
    const others = { ally: friend({ weapons: ["dagger"] }), second: foe({ weapons: ["mace"] }) };
    const fight = armed("long-sword", "hand-axe", { others });
    only(fight, { ally: ["attack", { target: "second" }], orc: ["wait"] }, { ally: [1] });
    only(fight, { second: ["attack", { target: "hero" }] }, { second: [1] });
    // Hero before orc and orc before ally by length; ally before second and second before hero by speed.
    const targets = { hero: "orc", orc: "ally", ally: "second", second: "hero" };
    for (const [id, target] of Object.entries(targets)) fight.order(fight[id], "attack", { target });
    expectRound(fight, ["hero", "orc", "ally", "second"]);
  });

  test("a circle is broken by its own quickest, although a climber waits for its slowest", () => {
    const others = {
      ally: friend({ weapons: ["dagger"] }),
      second: foe({ weapons: ["mace"] }),
      climber: friend({ dexterity: 18, climbing: true }),
    };
    const fight = armed("long-sword", "hand-axe", { others });
    const joining = { ally: ["attack", { target: "second" }], second: ["attack", { target: "hero" }] };
    only(fight, joining, { ally: [1], second: [1] });
    const targets = { hero: "orc", orc: "ally", ally: "second", second: "hero", climber: "second" };
    for (const [id, target] of Object.entries(targets)) fight.order(fight[id], "attack", { target });
    expectRound(fight, ["hero", "orc", "ally", "second", "climber"]);
  });
});

test("the phases are surprise, magic, missile, melee and movement", () => {
  const others = {
    archer: friend({ dexterity: 6, weapons: ["sling"] }),
    mage: friend({ dexterity: 5, class: "mage" }),
    thief: friend({ dexterity: 4, undetected: true }),
  };
  const fight = duel({ others });
  for (const id of ["archer", "mage"]) fight.rule(fight[id], "place", { to: { x: -50, y: id.length } });
  fight.order(fight.mage, "cast-magic-missile");
  expectRound(fight, ["thief", "mage", "archer", "hero", "thief", "orc"]);
});
