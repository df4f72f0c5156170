import { describe, expect, test } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { attackers, duelOf, foe, friend, only } from "../d20/bench.ts";

const duel = duelOf(thranconia);
const armed = (heroWeapon, orcWeapon, more = {}) =>
  duel({ hero: { weapons: [heroWeapon] }, orc: { weapons: [orcWeapon] }, ...more });

/** Plays a round in which these attacks all miss, and checks that they came in this order. */
function expectRound(fight, order) {
  const script = {};
  for (const id of order) script[id] = [...(script[id] ?? []), 1];
  fight.play(script);
  expect(attackers(fight)).toEqual(order);
}

test("in a pair's first round the larger S-R strikes first, and in later ones the smaller", () => {
  const fight = armed("mace", "battle-axe");
  expectRound(fight, ["orc", "hero"]);
  expectRound(fight, ["hero", "orc"]);

  const reversed = armed("battle-axe", "mace");
  expectRound(reversed, ["hero", "orc"]);
  expectRound(reversed, ["orc", "hero"]);
});

test.each([
  ["long-sword", 3, []],
  ["battle-axe", 4, ["hero"]],
  ["spear", 7, ["hero"]],
  ["halberd", 8, ["hero", "hero"]],
  ["pike", 11, ["hero", "hero"]],
])(
  "after the first round, a dagger against a %s (a gap of %i) has further attacks %j, at the phase's end",
  (weapon, _, more) => {
    const fight = armed("dagger", weapon);
    expectRound(fight, ["orc", "hero"]);
    expectRound(fight, ["hero", "orc", ...more]);
  },
);

test("a further attack whose target has fallen turns to the next foe in reach", () => {
  const fight = armed("dagger", "flail", { others: { second: foe() } });
  const attack = { hero: ["attack", { target: "orc" }] };
  only(fight, attack, { hero: [1] });
  fight.harm(fight.orc, 29);
  only(fight, attack, { hero: [10, 1, 10, 3] });
  expect(fight.second.wounds).toBe(3);
});

test("one who falls before the phase's end loses its further attacks", () => {
  const fight = duel({ hero: { weapons: ["dagger"], hitPoints: 1 }, orc: { weapons: ["pike"] } });
  expectRound(fight, ["orc", "hero"]);
  fight.play({ hero: [1], orc: [10, 1] });
  expect(attackers(fight)).toEqual(["hero", "orc"]);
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

test("a creature whose attack names a weapon has that weapon's S-R", () => {
  const fight = duel({ orc: { attacks: [{ weapon: "pole-arm", damage: "1d8" }] } });
  expectRound(fight, ["orc", "hero"]);
  expectRound(fight, ["hero", "orc", "hero"]);
});

describe("ladders and ramparts", () => {
  test("a climber always attacks after the defender, until the referee says it is over", () => {
    const fight = armed("battle-axe", "mace");
    fight.rule(fight.hero, "climbing");
    expect(fight.describe(fight.hero).tags).toEqual(["climbing"]);
    expectRound(fight, ["orc", "hero"]);
    fight.rule(fight.hero, "not-climbing");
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

  test("between two climbers, S-R decides as usual", () => {
    const fight = duel({ hero: { weapons: ["mace"], climbing: true }, orc: { weapons: ["club"], climbing: true } });
    expectRound(fight, ["hero", "orc"]);
    expectRound(fight, ["orc", "hero"]);
  });
});

describe("the first round belongs to each pair", () => {
  test("a newcomer's first round is its own", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    fight.add({ late: foe({ weapons: ["flail"] }) });
    expectRound(fight, ["late", "hero", "orc"]);
  });

  test("it starts anew when their contact was broken", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    only(fight, { hero: ["move", { to: { x: -15, y: 0 } }], orc: ["attack"] }, { orc: [1, /* free attack */ 1] });
    expectRound(fight, ["orc", "hero"]);
  });

  test("it starts anew when the referee has parted them", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    fight.rule(fight.orc, "place", { to: { x: 10, y: 0 } });
    expectRound(fight, ["orc", "hero"]);
  });

  test("a shot does not join them", () => {
    const fight = duel({ hero: { weapons: ["mace", "sling"] }, orc: { weapons: ["battle-axe"], asleep: true } });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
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
