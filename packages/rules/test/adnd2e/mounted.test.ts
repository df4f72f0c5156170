import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { arena } from "../support/arena.ts";
import { attackers, bonuses, conditionsOf, foe, friend, only, refusal, SWORD, stat, wordsOf } from "./bench.ts";

function saddle({ rider = {}, horse = "heavy-warhorse", orc = {}, ...options } = {}) {
  const lines = {
    knight: { side: "party", sheet: { class: "fighter", hitPoints: 30, ...rider }, mount: { from: horse } },
    orc: foe(orc),
  };
  return arena(adnd2e, lines, { distance: 5, ...options });
}

test("a rider with enough reach has +2 to hit and +2 damage against those on foot", () => {
  const fight = saddle();
  only(fight, { knight: ["attack"] }, { knight: [1, 8, 1] });
  expect([bonuses(fight), fight.orc.wounds]).toEqual([{ height: 2 }, 3]);
});

test.each([
  ["a dagger", { rider: { weapons: ["dagger"] } }],
  ["a large foe", { orc: { size: "large" } }],
  ["a wolf to ride", { horse: "wolf" }],
])("a rider with %s has no such advantage", (_, setting) => {
  const fight = saddle(setting);
  only(fight, { knight: ["attack"] }, { knight: [1, 1] });
  expect(bonuses(fight)).toEqual({});
});

test("the referee can rule on an odd combination", () => {
  const fight = saddle({ horse: "wolf" });
  fight.rule(fight.knight, "height", { height: "always" });
  only(fight, { knight: ["attack"] }, { knight: [1, 1] });
  expect(bonuses(fight)).toEqual({ height: 2 });
});

test.each([
  ["long-sword", "knight", { "striking up at a rider": -2 }],
  ["spear", "knight", {}],
  ["long-sword", "knightMount", {}],
])("only a short weapon against the rider is at -2: a %s on the %s", (weapon, target, modifiers) => {
  const fight = saddle({ orc: { weapons: [weapon] } });
  only(fight, { orc: ["attack", { target }] }, { orc: [1, 1] });
  expect(bonuses(fight)).toEqual(modifiers);
});

test("a warhorse makes one hoof attack of its own, for 2d6", () => {
  const { orc, play } = saddle();
  play({ knight: [1, 1], knightMount: [2, 7, 6, 5], orc: [3, 1] });
  expect(orc.wounds).toBe(11);
});

test("any other horse only carries its rider, and bolts when its side is beaten", () => {
  const fight = saddle({ horse: "riding-horse" });
  expect(refusal(fight, fight.knightMount, "attack")).toMatch(/Only a warhorse/);
  fight.harm(fight.knight, 30);
  only(fight, { knightMount: [fight.standing(fight.knightMount).action] }, { knightMount: [1], orc: [1] });
  expect(fight.knightMount.status).toBe("fled");
});

test("a tower shield is of no use in the saddle", () => {
  const fight = saddle({ rider: { shield: "tower" } });
  expect(stat(fight, fight.knight, "Armour class")).toBe("10");
  expect(refusal(fight, fight.knight, "interpose")).toBe("A tower shield is of no use in the saddle.");
});

test("a rider who is overborne leaves the saddle, and can mount again", () => {
  const fight = saddle();
  const rides = () => fight.describe(fight.knight).links.some(({ kind }) => kind === "rides");
  only(fight, { orc: ["overbear", { target: "knight" }] }, { orc: [1, 19] });
  expect([rides(), conditionsOf(fight.knight)]).toEqual([false, ["prone"]]);
  only(fight, { knight: ["rise"] }, { knight: [1] });
  only(fight, { knight: ["mount"] }, { knight: [1] });
  expect(rides()).toBe(true);
  only(fight, { knight: ["dismount"] }, { knight: [1] });
  expect(rides()).toBe(false);
});

test.each([
  ["has moved off", 40, false],
  ["has stayed", 0, true],
])("a fallen rider who is healed is in the saddle only if the horse is still there: it %s", (_, feet, rides) => {
  const fight = saddle();
  const { knight, knightMount } = fight;
  fight.harm(knight, 30);
  fight.rule(knightMount, "place", { to: { x: knight.state.at.x - feet, y: knight.state.at.y } });
  fight.mend(knight, 10);
  expect(fight.describe(knight).links.some(({ kind }) => kind === "rides")).toBe(rides);
});

test("a horse that comes round does not carry a rider who has walked away", () => {
  const fight = saddle();
  const { knight, knightMount } = fight;
  Object.assign(knightMount, { status: "down", wounds: knightMount.sheet.hitPoints });
  knightMount.state.felled = true;
  fight.rule(knight, "place", { to: { x: -40, y: 0 } });
  fight.mend(knightMount, 5);
  expect([knightMount.status, knight.mount]).toEqual(["fighting", null]);
});

test("a missile at a rider has no penalty", () => {
  const fight = saddle({ orc: { weapons: ["sling"] }, distance: 30 });
  only(fight, { orc: ["shoot", { target: "knight" }] }, { orc: [1, 1] });
  expect(bonuses(fight)).toEqual({});
});

test("neither of two riders has the height", () => {
  const fight = saddle();
  fight.add({ rival: { ...foe(SWORD), mount: { from: "riding-horse" } } });
  only(fight, { knight: ["attack", { target: "rival" }] }, { knight: [1, 1] });
  expect(bonuses(fight)).toEqual({});
});

test("a rider goes down with a mount that is knocked down", () => {
  const { knight, knightMount, rule } = saddle();
  rule(knightMount, "knock-down");
  expect([knight.mount, conditionsOf(knight)]).toEqual([null, ["prone"]]);
});

test("a horse that only carries has no free attack on one who flees", () => {
  const fight = saddle({ horse: "riding-horse" });
  only(fight, { orc: ["flee"] }, { orc: [1], knight: [1] });
  expect(attackers(fight)).toEqual(["knight"]);
});

test("the bestiary's warhorses have the hooves of a table that the referee has replaced", () => {
  const fight = saddle({ tables: { mounted: { ...adnd2e.tables.mounted.value, hooves: "1d4" } } });
  expect(stat(fight, fight.knightMount, "Attack")).toBe("hooves 1d4");
});

test("mounting a fallen rider's horse takes it from that rider, and from nobody else", () => {
  const fight = saddle();
  const { squire, lancer } = fight.add({ squire: friend(), lancer: { ...friend(), mount: { from: "riding-horse" } } });
  fight.harm(fight.knight, 30);
  fight.rule(squire, "place", { to: fight.knightMount.state.at });
  only(fight, { squire: ["mount", { target: "knightMount" }] }, { squire: [1] });
  expect([fight.knight.mount, squire.mount, lancer.mount]).toEqual([null, "knightMount", "lancerMount"]);
});

test("a horse that has moved out of reach is not mounted", () => {
  const fight = saddle({ distance: 100 });
  only(fight, { knight: ["dismount"] }, { knight: [1] });
  only(
    fight,
    { knight: ["mount"], knightMount: ["move", { to: { x: -20, y: 0 } }] },
    { knight: [2], knightMount: [1] },
  );
  expect(fight.knight.mount).toBeNull();
});

const LANCER = { weapons: ["light-lance", "mace"] };
const weaponsUsed = (fight) => fight.rolls("Attack").map(({ purpose }) => wordsOf(purpose));

test.each([
  ["its horse is killed", (fight) => fight.harm(fight.knightMount, 99)],
  ["it is knocked down", (fight) => fight.rule(fight.knight, "knock-down")],
])("a lancer draws another weapon once %s", (_, unhorse) => {
  const fight = saddle({ rider: LANCER });
  expect(fight.standing(fight.knight).args.weapon).toBe("light-lance");
  unhorse(fight);
  expect(fight.standing(fight.knight).args.weapon).toBe("mace");
  expect(refusal(fight, fight.knight, "attack", { weapon: "light-lance" })).toMatch(/for the saddle/);
  only(fight, { knight: ["hold"] }, { knight: [1, 1] });
  expect(weaponsUsed(fight)).toEqual(["to hit orc (mace)"]);
});

test("a lancer who is unhorsed before its count strikes with the other weapon in that same round", () => {
  const fight = saddle({ rider: LANCER, orc: { attacks: [{ damage: "99" }] } });
  only(fight, { knight: ["attack"], orc: ["attack", { target: "knightMount" }] }, { knight: [9, 1], orc: [1, 19] });
  expect(weaponsUsed(fight).at(-1)).toBe("to hit orc (mace)");
});

test("one who has nothing else keeps the lance on foot", () => {
  const fight = saddle({ rider: { weapons: ["light-lance"] } });
  fight.harm(fight.knightMount, 99);
  expect(fight.standing(fight.knight).args.weapon).toBe("light-lance");
});
