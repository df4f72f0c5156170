import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, foe, friend, laidOut, modifiersOf, only, stat } from "./bench.ts";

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

test.each([
  [9, "miss", []],
  [10, "hit", [3]],
])("against a 10, a roll of %i is told as a %s", (face, outcome, damage) => {
  const fight = duel();
  only(fight, { hero: ["attack"] }, { hero: [face, ...damage] });
  const [roll] = fight.rolls("Attack");
  expect([roll.outcome(roll), fight.orc.wounds]).toEqual([outcome, damage[0] ?? 0]);
});

test("an attack falls on the foe that was named, though another is nearer", () => {
  const fight = laidOut(duel({ others: { second: foe() } }), { second: [-10, 0] });
  only(fight, { hero: ["attack", { target: "second" }] }, { hero: [10, 4] });
  expect([fight.orc.wounds, fight.second.wounds]).toEqual([0, 4]);
});

test("whoever's target is out of reach strikes the foe who is in it", () => {
  const fight = laidOut(duel({ others: { far: foe() } }), { far: [11, 0] });
  only(fight, { hero: ["attack", { target: "far" }] }, { hero: [10, 4] });
  expect([fight.orc.wounds, fight.far.wounds]).toEqual([4, 0]);
});

test("one who holds its ground keeps to the foe that it was fighting", () => {
  const fight = laidOut(duel({ others: { second: foe() } }), { second: [-8, 0] });
  only(fight, { hero: ["attack", { target: "second" }] }, { hero: [1] });
  only(fight, { hero: ["hold"] }, { hero: [10, 4] });
  expect([fight.orc.wounds, fight.second.wounds]).toEqual([0, 4]);
});

test("a spare attack with no other foe within 10 ft is lost", () => {
  const sheets = { hero: { hitPoints: 1 }, orc: { attacks: [{ count: 2 }] }, others: { ally: friend() } };
  const fight = laidOut(duel(sheets), { ally: [16, 0] });
  only(fight, { orc: ["attack", { target: "hero" }] }, { orc: [10, 1] });
  expect(attackers(fight)).toEqual(["orc"]);
});

test("spare attacks keep to the foe that they have turned to", () => {
  const others = { sleeper: friend({ asleep: true }), ally: friend() };
  const fight = duel({ hero: { hitPoints: 1 }, orc: { attacks: [{ count: 3, paralysis: true }] }, others });
  laidOut(fight, { orc: [0, 0], hero: [5, 0], ally: [-8, 0], sleeper: [0, 5] });
  only(fight, { orc: ["attack", { target: "hero" }] }, { orc: [10, 1, 10, 1, /* turns */ 1, 1, 1], ally: [1] });
  expect(fight.rolls("Attack").map(({ target }) => target.id)).toEqual(["hero", "ally", "ally"]);
});

test("one who is caught in melee with a bow in hand takes up a melee weapon, and keeps it", () => {
  const fight = duel({ hero: { weapons: ["short-bow", "mace"] } });
  only(fight, { hero: ["hold"] }, { hero: [1] });
  expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
});

test.each([
  [-3, []],
  [-1, ["claw"]],
  [2, ["claw", "bite", "claw", "claw"]],
])("with a condition of %i attacks, a claw and a bite become %j", (attacks, blows) => {
  const routine = [
    { name: "claw", damage: "1d4" },
    { name: "bite", damage: "1d8" },
  ];
  const fight = duel({ orc: { attacks: routine } });
  fight.orc.conditions.push({ name: "enchanted", through: null, effect: { attacks } });
  only(fight, { orc: ["attack"] }, { orc: blows.flatMap(() => [10, 1]) });
  expect(fight.rolls("Damage").map(({ dice }) => (dice.sides[0] === 4 ? "claw" : "bite"))).toEqual(blows);
});

test.each([
  ["3", 3],
  ["1", 1],
  ["0", 0],
])("a listed damage of %s, with no dice, does %i", (damage, wounds) => {
  const fight = duel({ orc: { attacks: [{ damage }] } });
  only(fight, { orc: ["attack"] }, { orc: [10] });
  expect(fight.hero.wounds).toBe(wounds);
});

test("a cursed weapon's minus comes off the roll", () => {
  const fight = duel({ hero: { weapons: ["mace-1"] } });
  only(fight, { hero: ["attack"] }, { hero: [10] });
  expect(fight.rolls("Attack")).toMatchObject([{ total: 9, success: false }]);
});

test("daylight does not hinder those who do not shun it", () => {
  const fight = duel({ daylight: true });
  only(fight, { orc: ["attack"] }, { orc: [5] });
  expect(fight.rolls("Attack")[0].total).toBe(5);
});

test("a shield and its plus do not count while a bow is in hand", () => {
  const hero = { armor: "chain", shield: true, magicShield: 2, weapons: ["mace", "short-bow"] };
  const fight = duel({ hero, orc: { weapons: ["sling"] }, distance: 100 });
  const shotAt = (order) => {
    only(fight, { hero: order, orc: ["shoot"] }, { orc: [1] });
    return fight.rolls("Attack").map((roll) => [roll.needed, modifiersOf(roll)])[0];
  };
  expect(shotAt(["wait"])).toEqual([15, { "magic shield": -2 }]);
  expect(shotAt(["wait", { draw: "short-bow" }])).toEqual([14, {}]);
});

test("a wound is put down to whoever dealt it", () => {
  const fight = duel();
  only(fight, { hero: ["attack"] }, { hero: [10, 4] });
  expect([fight.hero.dealt, fight.orc.taken]).toEqual([4, 4]);
});
