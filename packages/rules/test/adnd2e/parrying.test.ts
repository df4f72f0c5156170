import { expect, test } from "vitest";
import { addCondition } from "../../src/kit/index.ts";
import {
  attackers,
  BARE,
  bonuses,
  duel,
  foe,
  friend,
  modifiersOf,
  notes,
  only,
  place,
  refusal,
  SWORD,
  wordsOf,
} from "./bench.ts";

const TWO_WEAPONS = { weapons: ["long-sword"], offHand: "dagger" };
const PARRY = { hero: ["parry"], orc: ["attack"] };
const parries = (fight) => fight.rolls("Attack").map((roll) => modifiersOf(roll).parry);

test("with no order, nobody parries", () => {
  const fight = duel();
  fight.play({ hero: [2, 1], orc: [1, 9, 1] });
  expect([fight.asked.map(({ topic }) => topic), fight.hero.wounds]).toEqual([["parry"], 1]);
});

test("a parry takes up an attack", () => {
  const fight = duel();
  fight.play({ hero: [2, "parry"], orc: [1, 9] });
  expect([attackers(fight), fight.hero.wounds]).toEqual([["orc"], 0]);
});

test("one with two attacks parries with one and strikes with the other", () => {
  const fight = duel({ hero: { level: 13 } });
  fight.play({ hero: [2, "parry", 1], orc: [1, 9] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test.each([
  [5, [1], "AC 3 better against this attack. Costs the last attack of this round."],
  [13, [1, 1], "AC 7 better against this attack. Costs one of this round's attacks."],
])("the question shows the gain and the cost: at level %i", (level, misses, terms) => {
  const fight = duel({ hero: { level } });
  fight.play({ hero: [2, ...misses], orc: [1, 1] });
  const words = wordsOf(fight.asked[0].choices[0].detail);
  expect(words).toBe(terms);
});

test.each([
  ["has already attacked", {}, {}, { hero: [1, 1], orc: [2, 1] }],
  ["attacks on the same count", {}, {}, { hero: [1, 1], orc: [1, 1] }],
  ["has only bare hands against claws", BARE, {}, { hero: [2, 1], orc: [1, 1] }],
  ["has only bare hands against a sword", BARE, SWORD, { hero: [2, 1], orc: [1, 1] }],
  ["would gain nothing", { level: 0 }, {}, { hero: [2, 1], orc: [1, 1] }],
])("no parry is offered to one who %s", (_, hero, orc, script) => {
  const fight = duel({ hero, orc });
  fight.play(script);
  expect(fight.asked).toEqual([]);
});

test("a missile cannot be parried", () => {
  const fight = duel({ orc: { weapons: ["sling"] }, distance: 30 });
  only(fight, { hero: ["parry"], orc: ["shoot"] }, { orc: [1, 1] });
  expect(parries(fight)).toEqual([undefined]);
});

test.each([
  [{ level: 1 }, 1],
  [{ level: 7 }, 4],
  [{ level: 7, specialist: "long-sword", weapons: ["long-sword+2"] }, 7],
  [{ class: "magic-user", level: 7 }, 2],
  [{ class: undefined, hitDice: "5", ...SWORD }, 3],
  [{ ...BARE, shield: "improvised" }, 1],
])("the bonus is the saving throw column, specialisation and magic: %j has %i", (hero, bonus) => {
  const fight = duel({ hero });
  only(fight, PARRY, { orc: [1, 1] });
  expect(bonuses(fight)).toEqual({ parry: -bonus });
});

test("bare hands parry the unarmed", () => {
  const fight = duel({ hero: BARE, orc: BARE });
  only(fight, { hero: ["parry"], orc: ["punch"] }, { orc: [1, 9] });
  expect(parries(fight)).toEqual([-1]);
});

test("a parry counts against one attack", () => {
  const fight = duel({ orc: { attacks: [{ count: 2 }] } });
  only(fight, PARRY, { orc: [1, 1, 1] });
  expect([parries(fight), fight.asked]).toEqual([[-1, undefined], []]);
});

test("an order may hold an attack back for a parry", () => {
  const fight = duel({ hero: { level: 13 } });
  only(fight, { hero: ["attack", { parry: "hold-back" }], orc: ["attack"] }, { hero: [1, 1], orc: [10, 1] });
  expect(parries(fight)).toEqual([undefined, -7]);
});

test("an order may keep the parry for one foe", () => {
  const fight = duel({ others: { chief: foe() } });
  const orders = { hero: ["parry", { against: "chief" }], orc: ["attack"], chief: ["attack"] };
  only(fight, orders, { orc: [1, 1], chief: [2, 1] });
  expect(parries(fight)).toEqual([undefined, -1]);
});

test("parrying with no attack to spare is refused", () => {
  const fight = duel();
  expect(refusal(fight, fight.hero, "attack", { parry: "hold-back" })).toMatch(/takes up an attack.*none to spare/);
  addCondition(fight.hero, { name: "slowed", through: null, effect: { attacks: -1 } });
  expect(refusal(fight, fight.hero, "parry")).toMatch(/takes up an attack.*none to spare/);
});

test("an off-hand parry is free, once a round, and puts the round's attacks at -3", () => {
  const fight = duel({ hero: TWO_WEAPONS, orc: { attacks: [{ count: 2 }] } });
  fight.play({ hero: [2, "off-hand", "decline", 12], orc: [1, 1, 1] });
  expect(fight.rolls("Attack").map(modifiersOf)).toEqual([{ parry: -1 }, {}, { "off-hand parry": -3 }]);
  expect(fight.asked[1].choices.map(({ id }) => id)).toEqual(["parry", "decline"]);
});

test("an off-hand parry is not offered once one has attacked, unless the order declared it", () => {
  const fight = duel({ hero: { ...TWO_WEAPONS, offHand: "dagger+1" } });
  fight.play({ hero: [1, 1], orc: [2, 1] });
  expect(fight.asked).toEqual([]);
  fight.order(fight.hero, "attack", { parry: "off-hand" });
  fight.play({ hero: [1, 1], orc: [2, 1] });
  expect(fight.rolls("Attack").map(modifiersOf)).toEqual([{ "off-hand parry": -3 }, { parry: -2 }]);
});

test("an off-hand parry needs a weapon in the off hand, which may share that hand with a buckler", () => {
  const fight = duel({ others: { duellist: friend({ ...TWO_WEAPONS, shield: "buckler" }) } });
  expect(refusal(fight, fight.hero, "attack", { parry: "off-hand" })).toMatch(/weapon in the off hand/);
  expect(() => fight.order(fight.duellist, "attack", { parry: "off-hand" })).not.toThrow();
});

test.each([
  [-10, ["parry"], -2],
  [-11, [], undefined],
])("a polearm may parry for a friend within reach: at %i ft", (x, answer, parry) => {
  const fight = duel({ hero: BARE, others: { guard: friend({ level: 3, weapons: ["halberd"] }) } });
  place(fight, { hero: [0, 0], orc: [5, 0], guard: [x, 0] });
  only(fight, { orc: ["attack"] }, { orc: [1, 1], guard: answer });
  expect(parries(fight)).toEqual([parry]);
});

test("parrying for a friend can be an order, but only with a polearm", () => {
  const fight = duel({ others: { guard: friend({ weapons: ["glaive"] }) } });
  expect(refusal(fight, fight.hero, "parry", { for: "guard" })).toMatch(/Only a polearm/);
  only(fight, { guard: ["parry", { for: "hero" }], orc: ["attack", { target: "hero" }] }, { orc: [1, 1] });
  expect([parries(fight), notes(fight)]).toEqual([[-1], ["guard parries orc's attack for hero: AC 1 better."]]);
});

test("a sheet's tactics make parrying the default", () => {
  const fight = duel({ hero: { tactics: ["parry"] } });
  fight.play({ hero: [2], orc: [1, 9] });
  expect(parries(fight)).toEqual([-1]);
});

test("an order to parry uses the off hand as well, since no attack is there to suffer", () => {
  const fight = duel({ hero: TWO_WEAPONS, orc: { attacks: [{ count: 3 }] } });
  only(fight, PARRY, { orc: [1, 1, 1, 1] });
  expect([parries(fight), fight.asked]).toEqual([[-1, -1, undefined], []]);
});

test("an order to parry one foe keeps the off hand for that foe too", () => {
  const fight = duel({ hero: TWO_WEAPONS, others: { chief: foe({ attacks: [{ count: 2 }] }) } });
  const orders = { hero: ["parry", { against: "chief" }], orc: ["attack"], chief: ["attack"] };
  only(fight, orders, { orc: [1, 1], chief: [2, 1, 1] });
  expect(parries(fight)).toEqual([undefined, -1, -1]);
});

test("a polearm does not parry for a foe", () => {
  const fight = duel({ others: { guard: foe({ weapons: ["halberd"], tactics: ["parry"] }) } });
  only(fight, { orc: ["attack"] }, { orc: [1, 1] });
  expect(parries(fight)).toEqual([undefined]);
});

test("there is no off-hand parry while both hands are on one weapon", () => {
  const fight = duel({ hero: { ...TWO_WEAPONS, weapons: ["long-sword", "halberd"] } });
  only(fight, { hero: ["wait", { draw: "halberd" }] });
  expect(refusal(fight, fight.hero, "attack", { parry: "off-hand" })).toMatch(/weapon in the off hand/);
});

test("one who runs has no parry", () => {
  const fight = duel({ hero: { ...TWO_WEAPONS, tactics: ["parry"] } });
  only(fight, { hero: ["run", { to: { x: 0, y: 4 } }], orc: ["attack"] }, { hero: [2], orc: [1, 1] });
  expect(parries(fight)).toEqual([undefined]);
});

test.each([
  [1, [-1, undefined, undefined]],
  [13, [-7, -7, undefined]],
])("three darts a round give no more parries than melee does: at level %i", (level, expected) => {
  const hero = { level, weapons: ["dart"], shield: "buckler", tactics: ["parry"] };
  const fight = duel({ hero, orc: { attacks: [{ count: 3 }] }, distance: 30 });
  only(fight, { hero: ["shoot"], orc: ["attack"] }, { hero: [2], orc: [1, 1, 1, 1] });
  expect(parries(fight)).toEqual(expected);
});

test("one who always parries uses the off hand when no attack is left", () => {
  const fight = duel({
    hero: { ...TWO_WEAPONS, offHand: "dagger+1", tactics: ["parry"] },
    orc: { attacks: [{ count: 2 }] },
  });
  fight.play({ hero: [2], orc: [1, 1, 1] });
  expect(parries(fight)).toEqual([-1, -2]);
});
