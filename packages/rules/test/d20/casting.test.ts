import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { conditionsOf, duelOf, foe, friend, laidOut, offer, only, stat, told } from "./bench.ts";

const mage = ({ hero = {}, ...rest } = {}) =>
  duelOf(holmes)({ distance: 30, hero: { class: "magic-user", level: 3, ...hero }, ...rest });
const slots = (fight) => stat(fight, fight.hero, "Spell slots");

test("a spell takes one slot of its own level, and the prompt says how many are left", () => {
  const fight = mage({ hero: { level: 4 } });
  only(fight, { hero: ["cast-web"] }, { orc: [1, 1] });
  expect(slots(fight)).toBe("4 / 1");
  only(fight, { hero: ["cast-shield"] });
  expect(["cast-sleep", "cast-web"].map((id) => offer(fight, fight.hero, id))).toMatchObject([
    { label: "Cast Sleep", detail: "Level 1: 3 left" },
    { label: "Cast Web", detail: "Level 2: 1 left" },
  ]);
});

test("one who has spent more than a lost level leaves it has no slot, and no fewer", () => {
  const fight = mage({ hero: { level: 2 } });
  only(fight, { hero: ["cast-shield"] });
  only(fight, { hero: ["cast-shield"] });
  fight.rule(fight.hero, "drain");
  expect(slots(fight)).toBe("0");
});

test("a spell whose slot is lost before its place in the round is not cast", () => {
  const fight = mage({ orc: { dexterity: 18, attacks: [{ range: 90, drain: 1 }] } });
  only(fight, { hero: ["cast-web"], orc: ["shoot"] }, { orc: [20, 1] });
  expect([conditionsOf(fight.orc), slots(fight)]).toEqual([[], "2"]);
});

test("a caster who is caught in melee keeps its spell, and the log says why", () => {
  const fight = mage();
  fight.order(fight.hero, "cast-shield");
  fight.order(fight.orc, "wait");
  laidOut(fight, { orc: [10, 0] }).play();
  expect(told(fight, "Spells").public).toEqual(["hero is caught in melee and cannot cast."]);
  expect([conditionsOf(fight.hero), slots(fight)]).toEqual([[], "2 / 1"]);
});

test("a spell falls on the foe that was named, though another is nearer", () => {
  const fight = laidOut(mage({ hero: { level: 1 }, others: { far: foe() } }), { far: [60, 0] });
  only(fight, { hero: ["cast-magic-missile", { target: "far" }] }, { hero: [20, 1] });
  expect([fight.orc.wounds, fight.far.wounds]).toEqual([0, 2]);
});

test("a spell whose target has fallen turns to the next foe in range", () => {
  const others = { knight: foe({ class: "fighter" }), archer: friend({ dexterity: 18, weapons: ["sling"] }) };
  const fight = mage({ hero: { class: "cleric", level: 4 }, orc: { hitPoints: 1 }, others });
  const orders = { hero: ["cast-hold-person", { targets: ["orc"] }], archer: ["shoot", { target: "orc" }] };
  only(fight, orders, { archer: [20, 1], knight: [1] });
  expect(conditionsOf(fight.knight)).toEqual(["held by a spell"]);
});

test("a spell can be cast at the very end of its range", () => {
  const fight = mage({ hero: { class: "cleric", level: 4 }, others: { ally: friend() } });
  laidOut(fight, { hero: [0, 0], ally: [-10, 0] }).harm(fight.ally, 5);
  only(fight, { hero: ["cast-cure-light-wounds", { target: "ally" }] }, { hero: [1] });
  expect(fight.ally.wounds).toBe(3);
});

test("reading uses up one scroll of that spell, and no other", () => {
  const fight = mage({ hero: { scrolls: ["web", "Shield", "shield"] } });
  expect(offer(fight, fight.hero, "read-shield").label).toBe("Read the scroll of Shield");
  only(fight, { hero: ["read-shield"] });
  expect(told(fight, "Shield").public).toEqual(["hero casts Shield from a scroll."]);
  expect(fight.hero.sheet.scrolls).toEqual(["web", "shield"]);
});

test("a fighter can read no scroll", () => {
  const { hero, order } = mage({ hero: { class: "fighter", scrolls: ["shield"] } });
  expect(() => order(hero, "read-shield")).toThrow("Only a class that has this spell");
});

test("a spell's level is that of the caster's own class", () => {
  const spells = { ...holmes.tables.spells.value };
  spells.bless = { ...spells.bless, level: { cleric: 1, "magic-user": 2 } };
  const levelFor = (name) => {
    const fight = mage({ hero: { class: name, spellSlots: [1, 1] }, tables: { spells } });
    return offer(fight, fight.hero, "cast-bless").detail;
  };
  expect(["cleric", "magic-user"].map(levelFor)).toEqual(["Level 1: 1 left", "Level 2: 1 left"]);
});
