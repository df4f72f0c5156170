import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, feet, foe, friend, only, stat } from "../d20/bench.ts";

const duel = duelOf(holmes);

test("in melee, the highest Dexterity strikes first", () => {
  const fight = duel({ hero: { dexterity: 9 }, orc: { dexterity: 10 } });
  fight.play({ hero: [1], orc: [1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("missiles and spells come before melee, in one order of Dexterity", () => {
  const archer = friend({ dexterity: 4, weapons: ["short-bow"] });
  const mage = friend({ class: "magic-user", dexterity: 5 });
  const slinger = foe({ dexterity: 6, weapons: ["sling"] });
  const fight = duel({ others: { archer, mage, slinger } });
  fight.rule(fight.archer, "place", { to: { x: -40, y: 0 } });
  fight.rule(fight.mage, "place", { to: { x: -40, y: 5 } });
  fight.rule(fight.slinger, "place", { to: { x: 40, y: 0 } });
  fight.order(fight.mage, "cast-magic-missile");
  fight.play({ hero: [1], orc: [1], archer: [1], mage: [1], slinger: [1] });
  expect(attackers(fight)).toEqual(["slinger", "mage", "archer", "hero", "orc"]);
});

test("melee attacks can be made within 10 ft", () => {
  const near = duel({ distance: 10 });
  near.play({ hero: [1], orc: [1] });
  expect(attackers(near)).toEqual(["hero", "orc"]);

  const far = duel({ distance: 11 });
  far.play();
  expect(attackers(far)).toEqual([]);
});

test("movement comes after melee, so those who close strike in the next round", () => {
  const { hero, orc, play } = duel({ distance: 30 });
  play();
  expect(feet(hero, orc)).toBe(5);
  play({ hero: [10, 4], orc: [9] });
  expect([hero.wounds, orc.wounds]).toEqual([0, 4]);
});

test("a combatant is dead at 0 hit points, and does not act if its place has not come", () => {
  const { orc, play } = duel({ orc: { hitPoints: 4 } });
  play({ hero: [10, 3], orc: [1] });
  expect(orc.status).toBe("fighting");
  play({ hero: [10, 1] });
  expect(orc.status).toBe("dead");
});

test("characters get one attack a round, and some creatures more", () => {
  const claws = { name: "claw", damage: "1d4", count: 2 };
  const fight = duel({ hero: { level: 12 }, orc: { attacks: [claws, { name: "bite", damage: "1d8" }] } });
  fight.play({ hero: [1], orc: [10, 4, 9, 10, 8] });
  expect(attackers(fight)).toEqual(["hero", "orc", "orc", "orc"]);
  expect(fight.hero.wounds).toBe(12);
});

test("a natural 20 can miss and a natural 1 can hit", () => {
  const { hero, orc, play } = duel({ hero: { armorClass: -2, level: 13 } });
  play({ hero: [1, 2], orc: [20] });
  expect([hero.wounds, orc.wounds]).toEqual([0, 2]);
});

test.each([
  [{}, 30],
  [{ armor: "leather" }, 30],
  [{ armor: "chain-mail" }, 22],
  [{ race: "dwarf" }, 25],
  [{ race: "gnome" }, 25],
  [{ race: "halfling", armor: "plate" }, 18],
  [{ move: 45, armor: "plate" }, 45],
])("a character with %j moves %i ft a round", (hero, move) => {
  const fight = duel({ hero, distance: 100 });
  only(fight, { hero: ["attack"] });
  expect(feet(fight.hero, fight.orc)).toBe(100 - move);
});

test("armour worse than chain mail does not slow its wearer", () => {
  const fight = duel({ hero: { armor: "hide" }, tables: { armor: { none: 9, hide: 6 } } });
  expect(stat(fight, fight.hero, "Move")).toBe("30 ft");
});

test("one who is paralysed before its place in the phase does not act", () => {
  const fight = duel({ orc: { dexterity: 18, attacks: [{ paralysis: true }] } });
  fight.play({ orc: [10, 1, /* turns */ 1, 1], hero: [/* save */ 1] });
  expect(attackers(fight)).toEqual(["orc"]);
});
