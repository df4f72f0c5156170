import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, foe, friend, modifiersOf, only, stat } from "./bench.ts";

const duel = duelOf(holmes);

test("a hit does at least 1 point", () => {
  const fight = duel({ hero: { strength: 3 } });
  only(fight, { hero: ["attack"] }, { hero: [13, 1] });
  expect(fight.orc.wounds).toBe(1);
});

test("whoever's target has fallen turns to the next foe in reach", () => {
  const fight = duel({ orc: { hitPoints: 1 }, others: { ally: friend(), second: foe() } });
  const attack = ["attack", { target: "orc" }];
  only(fight, { hero: attack, ally: attack }, { hero: [10, 1], ally: [10, 5] });
  expect(fight.second.wounds).toBe(5);
});

test("a spare attack turns to the next foe in reach", () => {
  const fight = duel({ hero: { hitPoints: 1 }, orc: { attacks: [{ count: 2 }] }, others: { ally: friend() } });
  only(fight, { orc: ["attack", { target: "hero" }] }, { orc: [10, 1, 10, 4] });
  expect(fight.ally.wounds).toBe(4);
});

test("magic weapons, armour and shields modify the attack roll, and not the damage", () => {
  const fight = duel({ hero: { weapons: ["Long Sword +3"] }, orc: { shield: true, magicArmor: 1, magicShield: 2 } });
  only(fight, { hero: ["attack"] }, { hero: [11, 4] });
  expect(fight.rolls("Attack")[0].modifiers).toEqual([
    { reason: "magic weapon", value: 3 },
    { reason: "magic armour", value: -1, of: fight.orc },
    { reason: "magic shield", value: -2, of: fight.orc },
  ]);
  expect(fight.orc.wounds).toBe(4);
});

test("creatures that shun daylight are at -1 in it", () => {
  const totals = [false, true].map((daylight) => {
    const fight = duel({ orc: { shunsDaylight: true }, daylight });
    only(fight, { orc: ["attack"] }, { orc: [5] });
    return fight.rolls("Attack")[0].total;
  });
  expect(totals).toEqual([5, 4]);
});

test("the referee's conditions change attacks, damage, defence, saves and the number of attacks", () => {
  const fight = duel();
  fight.hero.conditions.push({
    name: "raging",
    through: null,
    effect: { attack: 3, damage: 2, attacks: 1, save: -4 },
  });
  fight.orc.conditions.push({ name: "in cover", through: null, effect: { defence: 1, attacks: -1 } });
  fight.play({ hero: [8, 1, 7] });
  expect(modifiersOf(fight.rolls("Attack")[0])).toEqual({ raging: 3, "in cover": -1 });
  expect([attackers(fight), fight.orc.wounds]).toEqual([["hero", "hero"], 3]);
  fight.rule(fight.hero, "save", { modifier: 1 }, { hero: [10] });
  expect(fight.rolls("Saving throw")[0].total).toBe(7);
});

test("a helpless combatant has no choice, does not act, and is +2 to hit", () => {
  const fight = duel();
  fight.orc.conditions.push({ name: "bound", through: null, effect: { helpless: true } });
  fight.play({ hero: [8, 1] });
  expect([fight.hasChoice(fight.orc), attackers(fight), fight.orc.wounds]).toEqual([false, ["hero"], 1]);
});

test("an attack made instead is no part of the routine", () => {
  const fight = duel({ orc: { attacks: [{ name: "kick" }, { name: "bite", instead: true }] } });
  only(fight, { orc: ["attack"] }, { orc: [1] });
  expect([attackers(fight), stat(fight, fight.orc, "Other attacks")]).toEqual([["orc"], "bite 1d6"]);
});

test("a creature's listed attack leaves its shield up, whatever the weapon", () => {
  const fight = duel({ orc: { armorClass: 6, shield: true, attacks: [{ weapon: "halberd" }] } });
  expect(stat(fight, fight.orc, "Armour class")).toBe("6");
});
