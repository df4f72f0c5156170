import { check } from "@affray/protocol";
import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { attackers, duel, foe, friend, needed, only, place, refusal, stat } from "./bench.ts";

const INTERPOSE = { hero: ["interpose", { target: "orc" }], orc: ["attack"] };
const HEAVY = { attacks: [{ damage: "1d20" }] };
const DRAGON = { breath: { damage: "1d20", range: 30, uses: 1 } };
const shieldOf = (fight) => stat(fight, fight.hero, "Shield");
/** The orc hits a hero who interposes, for this much. */
const blow = (fight, damage) => only(fight, INTERPOSE, { orc: [1, 19, damage] });

test.each([
  ["improvised", 10, 3, 4],
  ["buckler", 9, 4, 6],
  ["medium", 8, 7, 12],
  ["tower", 7, 10, 18],
])("a %s shield gives AC %i, and absorbs %i in wood and %i in metal", (shield, armorClass, wood, metal) => {
  for (const [shieldMaterial, points] of Object.entries({ wood, metal })) {
    const fight = duel({ hero: { shield, shieldMaterial }, orc: HEAVY });
    blow(fight, 20);
    expect([needed(fight), fight.hero.wounds]).toEqual([19 - armorClass, 20 - points]);
  }
});

test("what a shield absorbs comes off its hit points, and a blow of more than it has left destroys it", () => {
  const fight = duel({ hero: { shield: "medium" }, orc: HEAVY });
  blow(fight, 5);
  expect([fight.hero.wounds, shieldOf(fight)]).toEqual([0, "medium, 2 of 7 hit points"]);
  blow(fight, 3);
  expect([fight.hero.wounds, shieldOf(fight), stat(fight, fight.hero, "Armour class")]).toEqual([1, undefined, "10"]);
});

test("a blow of exactly its hit points leaves it whole, with nothing more to absorb", () => {
  const fight = duel({ hero: { shield: "medium" }, orc: HEAVY });
  blow(fight, 7);
  expect([fight.hero.wounds, stat(fight, fight.hero, "Armour class")]).toEqual([0, "8"]);
  expect(refusal(fight, fight.hero, "interpose")).toMatch(/no hit points left/);
});

test("a destroyed shield comes out of a listed armour class, with its magic", () => {
  const fight = duel({ hero: { armorClass: 3, shield: true, magicShield: 1 }, orc: HEAVY });
  blow(fight, 8);
  expect(stat(fight, fight.hero, "Armour class")).toBe("5");
});

test("interposing counts against all the blows of one foe, and no other's", () => {
  const fight = duel({ hero: { shield: "tower" }, orc: { attacks: [{ count: 2 }] }, others: { other: foe() } });
  only(fight, { ...INTERPOSE, other: ["attack"] }, { orc: [1, 19, 3, 19, 3], other: [2, 19, 2] });
  expect([fight.hero.wounds, shieldOf(fight), fight.asked]).toEqual([2, "tower, 4 of 10 hit points", []]);
});

test("interposing is offered on a hit to one who has not yet acted, and takes the whole round", () => {
  const fight = duel({ hero: { shield: "medium" } });
  fight.play({ hero: [2, "decline", "interpose"], orc: [1, 19, 6] });
  expect([fight.hero.wounds, attackers(fight)]).toEqual([0, ["orc"]]);
});

test("interposing is not offered on a miss, or to one who has attacked or parried", () => {
  const fight = duel({ hero: { shield: "medium" } });
  const scripts = [
    { hero: [2, 1], orc: [1, 1] },
    { hero: [1, 1], orc: [2, 19, 1] },
    { hero: [2, "parry"], orc: [1, 19, 1] },
  ];
  for (const script of scripts) {
    fight.play(script);
    expect(fight.asked.filter(({ topic }) => topic === "interpose")).toEqual([]);
  }
});

test("interposing needs a shield", () => {
  const fight = duel();
  expect(refusal(fight, fight.hero, "interpose")).toMatch(/needs a shield/);
});

test.each([
  ["medium", 14],
  ["tower", 4],
])("only a tower shield stops breath: behind a %s one, %i gets through", (shield, wounds) => {
  const fight = duel({ hero: { shield }, orc: DRAGON });
  only(fight, { ...INTERPOSE, orc: ["breathe"] }, { orc: [1, 14], hero: [/* save */ 16] });
  expect(fight.hero.wounds).toBe(wounds);
});

test("a save halves breath, which is used by default until it runs out", () => {
  const fight = duel({ orc: DRAGON });
  fight.play({ orc: [1, 15], hero: [2, /* save */ 17, 1] });
  expect([fight.hero.wounds, refusal(fight, fight.orc, "breathe")]).toEqual([7, "No breath is left."]);
  expect(fight.standing(fight.orc).action).toBe("attack");
});

test.each([
  [30, "breathe"],
  [31, "attack"],
])("breath is the default only within its range: at %i ft", (distance, action) => {
  const { orc, standing } = duel({ orc: DRAGON, distance });
  expect(standing(orc).action).toBe(action);
});

test("breath falls on the foes within 10 ft of its target", () => {
  const fight = duel({ orc: DRAGON, others: { near: friend(), far: friend() } });
  place(fight, { orc: [20, 0], hero: [0, 0], near: [0, 10], far: [0, -11] });
  only(fight, { orc: ["breathe", { target: "hero" }] }, { orc: [1, 6], hero: [1], near: [1] });
  expect([fight.hero.wounds, fight.near.wounds, fight.far.wounds]).toEqual([6, 6, 0]);
});

test("no shield stops a wrestler", () => {
  const fight = duel({ hero: { shield: "tower" } });
  only(fight, { ...INTERPOSE, orc: ["wrestle"] }, { orc: [1, 9] });
  expect(fight.hero.wounds).toBe(1);
});

test.each([
  ["none", "tower", 5],
  ["tower", "medium", 5],
  ["tower", "tower", 0],
])("the referee can forbid a shield parry: stopped by %s, a %s shield lets %i through", (stoppedBy, shield, wounds) => {
  const fight = duel({ hero: { shield } });
  fight.rule(fight.orc, "forbid-shield", { stoppedBy });
  blow(fight, 5);
  expect(fight.hero.wounds).toBe(wounds);
});

test("a successful Armourer roll repairs a shield", () => {
  const fight = duel({ hero: { shield: "medium" } });
  blow(fight, 5);
  fight.rule(fight.hero, "repair-shield", { skill: 12 }, { hero: [13] });
  expect(shieldOf(fight)).toMatch("2 of 7");
  fight.rule(fight.hero, "repair-shield", { skill: 12 }, { hero: [12] });
  expect(shieldOf(fight)).toMatch("7 of 7");
});

test("interposing is not offered to one who has moved", () => {
  const fight = duel({ hero: { shield: "medium", tactics: ["interpose"] } });
  only(fight, { hero: ["move", { to: { x: 0, y: 4 } }], orc: ["attack"] }, { hero: [1], orc: [2, 19, 3] });
  expect(fight.hero.wounds).toBe(3);
});

test("one who interposes has no free attack on a foe who flees", () => {
  const fight = duel({ hero: { shield: "medium" } });
  only(fight, { ...INTERPOSE, orc: ["flee"] }, { orc: [1] });
  expect([attackers(fight), fight.orc.status]).toEqual([[], "fled"]);
});

test("no shield stops a spell", () => {
  const fight = duel({ hero: { shield: "tower" }, orc: { class: "magic-user" }, distance: 30 });
  only(fight, { ...INTERPOSE, orc: ["cast-magic-missile"] }, { orc: [1, 19, 3] });
  expect(fight.hero.wounds).toBe(4);
});

test("destroying a shield that a table gives a penalty leaves a sheet that can still be edited", () => {
  const { value } = adnd2e.tables.shields;
  const fight = duel({
    hero: { armorClass: -5, shield: true },
    orc: { attacks: [{ damage: "8" }] },
    tables: { shields: { ...value, medium: { ...value.medium, armorClass: -20 } } },
  });
  only(fight, { hero: ["interpose"], orc: ["attack"] }, { orc: [1, 20] });
  expect([fight.hero.sheet.armorClass, check(adnd2e.sheetSchema, fight.hero.sheet, "sheet").ok]).toEqual([-20, true]);
});
