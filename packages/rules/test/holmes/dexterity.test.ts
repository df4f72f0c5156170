import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, foe, friend, only } from "../d20/bench.ts";
import { arena } from "../support/arena.ts";

const duel = duelOf(holmes);

const tieRollers = (fight) => fight.rolls("Dexterity tie").map(({ by }) => by.id);

test("a tie in Dexterity is broken by 1d6, rolled again while it ties", () => {
  const fight = duel({ orc: { dexterity: 12 } });
  fight.play({ hero: [3, 2, /* attack */ 1], orc: [3, 5, /* attack */ 1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("a missing Dexterity is rolled on 3d6, once, and kept", () => {
  const lines = { hero: friend(), orc: { side: "foes", from: "orc" } };
  const fight = arena(holmes, lines, { distance: 5 }, { orc: [6, 5, 2] });
  expect(fight.orc.sheet.dexterity).toBe(13);
  fight.play({ hero: [1], orc: [1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("only those who still tie with a foe roll again", () => {
  const fight = duel({ orc: { dexterity: 12 }, others: { ally: friend({ dexterity: 12 }) } });
  fight.play({ hero: [3, 1, /* attack */ 1], orc: [3, 6, /* attack */ 1], ally: [4, /* attack */ 1] });
  expect(attackers(fight)).toEqual(["ally", "orc", "hero"]);
});

test("friends who tie only with each other go by lot, while foes who tie roll", () => {
  const fight = duel({ orc: { dexterity: 12 }, others: { first: friend(), second: friend() } });
  fight.play({ hero: [2, 1], orc: [5, 1], first: [1], second: [1] });
  expect(attackers(fight)).toEqual(["orc", "hero", "first", "second"]);
});

test("dice that tie twelve times running give way to the lots", () => {
  const fight = duel({ orc: { dexterity: 12 } });
  const dice = [...Array(12).fill(3), /* attack */ 1];
  fight.play({ hero: dice, orc: dice });
  expect(attackers(fight)).toEqual(["hero", "orc"]);
});

test("one who fell in an earlier phase rolls for no tie", () => {
  const others = { archer: friend({ weapons: ["sling"] }), second: foe() };
  const fight = duel({ orc: { dexterity: 12, hitPoints: 1 }, others });
  fight.rule(fight.archer, "place", { to: { x: -40, y: 0 } });
  only(fight, { hero: ["hold"], orc: ["hold"], archer: ["shoot", { target: "orc" }] }, { archer: [10, 1], hero: [1] });
  expect([fight.orc.status, tieRollers(fight)]).toEqual(["dead", []]);
});

test("those with no foe in reach roll for no tie in melee", () => {
  const fight = duel({ orc: { dexterity: 12 }, distance: 30 });
  only(fight, { hero: ["hold"], orc: ["hold"] });
  expect(tieRollers(fight)).toEqual([]);
});
