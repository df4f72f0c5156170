import { expect, test } from "vitest";
import { attackers, BARE, bonuses, duel, foe, only, place, SWORD } from "./bench.ts";

test.each(["punch", "wrestle", "overbear"])(
  "a ready weapon has +2 to hit and +4 damage on one who would %s",
  (action) => {
    const fight = duel({ hero: { ...BARE, hitPoints: 5 }, orc: SWORD });
    only(fight, { hero: [action], orc: ["attack"] }, { hero: [2], orc: [1, 7, 1] });
    expect([bonuses(fight), fight.hero.wounds]).toEqual([{ "armed against unarmed": 2 }, 5]);
  },
);

test("a ready weapon gains nothing on one who has no weapon but is not fighting", () => {
  const fight = duel({ hero: BARE, orc: SWORD });
  only(fight, { orc: ["attack"] }, { orc: [1, 9, 1] });
  expect([bonuses(fight), fight.hero.wounds]).toEqual([{}, 1]);
});

test("natural weapons count neither as unarmed nor as a ready weapon", () => {
  const claws = duel({ hero: BARE });
  claws.play({ hero: [1, 1], orc: [2, 9, 1] });
  expect([attackers(claws), claws.hero.wounds]).toEqual([["hero", "orc"], 1]);
  const sword = duel();
  sword.play({ hero: [1, 10, 1], orc: [2, 1] });
  expect(sword.orc.wounds).toBe(1);
});

test.each(["punch", "wrestle"])("an attempt to %s an armed defender comes after the defender's attack", (action) => {
  const fight = duel({ hero: BARE, orc: SWORD });
  only(fight, { hero: [action], orc: ["attack"] }, { hero: [1, 1], orc: [10, 1] });
  expect(attackers(fight)).toEqual(["orc", "hero"]);
});

test("the armed defender goes first even if its own count passed before the other closed", () => {
  const fight = duel({ hero: BARE, orc: SWORD, distance: 30 });
  only(fight, { hero: ["punch"], orc: ["hold"] }, { hero: [9], orc: [1, 7, 1] });
  expect(attackers(fight)).toEqual(["orc"]);
});

test.each([
  ["long-sword", [], ["orc"]],
  ["halberd", [], ["orc"]],
  ["short-sword", [1], ["orc", "hero"]],
])("a hit with a medium or larger weapon stops the attempt: %s", (weapon, punch, order) => {
  const fight = duel({ hero: BARE, orc: { weapons: [weapon] } });
  fight.play({ hero: [1, ...punch], orc: [5, 7, 1] });
  expect(attackers(fight)).toEqual(order);
});

test("only the defender's own hit stops a punch", () => {
  const fight = duel({ hero: BARE, others: { other: foe(SWORD) } });
  only(fight, { hero: ["punch", { target: "orc" }], other: ["attack"] }, { hero: [5, 1], other: [1, 7, 1] });
  expect(attackers(fight)).toEqual(["other", "hero"]);
});

test("a punch waits for the first of an armed defender's attacks, and not for the second", () => {
  const fight = duel({ hero: BARE, orc: { ...SWORD, class: "fighter", level: 13 } });
  only(fight, { hero: ["punch"], orc: ["attack"] }, { hero: [1, 1], orc: [2, 1, 1] });
  expect(attackers(fight)).toEqual(["orc", "hero", "orc"]);
});

test.each([
  [10, { "armed against unarmed": 2 }],
  [11, {}],
])("a missile has the bonus only while the unarmed one has a foe within 10 ft: at %i ft", (x, modifiers) => {
  const fight = duel({ hero: BARE, orc: { weapons: ["sling"] }, others: { other: foe() } });
  place(fight, { hero: [0, 0], other: [x, 0], orc: [60, 0] });
  only(fight, { hero: ["punch", { target: "other" }], orc: ["shoot"] }, { hero: [2, 1], orc: [1, 1] });
  expect(bonuses(fight)).toEqual(modifiers);
});
