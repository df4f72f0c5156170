import { expect, test } from "vitest";
import { attackers, foe, friend, only, told } from "../d20/bench.ts";
import { armed, duel, expectRound } from "./bench.ts";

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

test.each([
  ["a dagger", ["dagger"], true, 0],
  ["no weapon", undefined, true, 0],
  ["a flail", ["flail"], true, 1],
  ["a pike", ["pike"], true, 2],
  ["a pike, in their first round", ["pike"], false, 0],
])("once a dagger has killed a pikeman, it turns only what is earned on a foe with %s", (_, weapons, joined, more) => {
  const fight = armed("dagger", "pike", { others: { second: foe(weapons && { weapons }) } });
  const attack = { hero: ["attack", { target: "orc" }] };
  if (joined) only(fight, { ...attack, second: ["attack"] }, { hero: [1], second: [1] });
  else only(fight, attack, { hero: [1] });
  fight.harm(fight.orc, 29);
  only(fight, attack, { hero: [10, 1, ...Array(more).fill(1)] });
  expect(fight.rolls("Attack").map(({ target }) => target.id)).toEqual(["orc", ...Array(more).fill("second")]);
});

test("one who falls before the phase's end loses its further attacks", () => {
  const fight = duel({ hero: { weapons: ["dagger"], hitPoints: 1 }, orc: { weapons: ["pike"] } });
  expectRound(fight, ["orc", "hero"]);
  fight.play({ hero: [1], orc: [10, 1] });
  expect(attackers(fight)).toEqual(["hero", "orc"]);
});

test("each has the further attacks of its own gap, all the second before any third", () => {
  const fight = armed("dagger", "pike", { others: { ally: friend({ weapons: ["battle-axe"] }) } });
  fight.order(fight.orc, "attack", { target: "hero" });
  expectRound(fight, ["orc", "hero", "ally"]);
  expectRound(fight, ["hero", "ally", "orc", "hero", "ally", "hero"]);
});

test("a further attack says why it is made, and has Strength like any blow in melee", () => {
  const fight = duel({ hero: { weapons: ["dagger"], strength: 15 }, orc: { weapons: ["battle-axe"] } });
  expectRound(fight, ["orc", "hero"]);
  fight.play({ hero: [1, 10, 2], orc: [1] });
  expect([told(fight, "S-R").public, fight.orc.wounds]).toEqual([
    ["hero has the quicker weapon, and attacks again."],
    3,
  ]);
});

test.each([
  [["dagger"], ["hero", "orc", "hero"]],
  [["club"], ["hero", "orc"]],
  [[], ["hero", "orc"]],
])("whatever the table of gaps, only the shorter of two weapons earns more: %j against a club", (weapons, order) => {
  const tables = { attacksByGap: [{ from: 1, attacks: 2 }] };
  const fight = duel({ hero: { weapons }, orc: { weapons: ["club"] }, tables });
  fight.play({ hero: [1], orc: [1] });
  expectRound(fight, order);
});
