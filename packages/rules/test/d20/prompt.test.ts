import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { detailsOf, duelOf, foe, friend, laidOut, offer, only, slotOf } from "./bench.ts";

const duel = duelOf(holmes);
const ids = (list) => list.map(({ id }) => id);
const WELL_STOCKED = {
  class: "magic-user",
  spells: ["sleep"],
  scrolls: ["shield"],
  potions: ["healing"],
  shield: true,
  weapons: ["dagger", "quarterstaff", "sling"],
};

test("each action has its own slots, and the free actions beside them", () => {
  const { hero, actions } = duel({ hero: WELL_STOCKED, distance: 30 });
  expect(actions(hero).map(({ id, slots }) => `${id}: ${slots.map(({ name }) => name).join(" ")}`)).toEqual([
    "attack: target weapon to drink drop",
    "attack-two-handed: target weapon to drink drop",
    "shoot-dagger: target weapon to drink drop",
    "shoot: target weapon to drink drop",
    "cast-sleep: target drink draw drop",
    "read-shield: drink draw drop",
    "hold: drink draw drop",
    "move: to drink draw drop",
    "approach: target drink draw drop",
    "flee: drink draw drop",
    "wait: drink draw drop",
    "stand-down: ",
  ]);
});

test("a standing order repeats no throw, spell or move, and none of the optional slots", () => {
  const { hero, actions } = duel({ hero: WELL_STOCKED, distance: 30 });
  const repeated = actions(hero).filter(({ once }) => !once);
  expect(ids(repeated)).toEqual(["attack", "attack-two-handed", "shoot", "hold", "wait"]);
  const slots = repeated.flatMap(({ slots }) => slots.filter(({ once }) => !once).map(({ name }) => name));
  expect([...new Set(slots)]).toEqual(["target", "weapon"]);
});

test("a hand weapon is thrown, and a bow is shot", () => {
  const fight = duel({ hero: WELL_STOCKED, distance: 30 });
  expect(["shoot-dagger", "shoot"].map((id) => offer(fight, fight.hero, id).label)).toEqual([
    "Throw: dagger",
    "Shoot: sling",
  ]);
});

test("an attack offers the melee weapons, with the one in hand first", () => {
  const fight = duel({ hero: WELL_STOCKED });
  const weapons = (action) => slotOf(fight, fight.hero, action, "weapon");
  expect(ids(weapons("attack").choices)).toEqual(["dagger", "quarterstaff", "fists"]);
  expect(ids(weapons("attack-two-handed").choices)).toEqual(["quarterstaff"]);
  only(fight, { hero: ["attack", { weapon: "fists" }] }, { hero: [1] });
  expect(weapons("attack").default).toBe("fists");
});

test("one with no shield has none to sling", () => {
  const fight = duel({ hero: { weapons: ["halberd"] } });
  expect(offer(fight, fight.hero, "attack-two-handed")).toBeUndefined();
});

test("a routine is offered under the names of its attacks, and a beast has no fists", () => {
  const fight = duel({ orc: { attacks: [{ name: "claw", count: 2 }, { name: "bite" }] } });
  expect(slotOf(fight, fight.orc, "attack", "weapon").choices).toEqual([{ id: "attack-1", label: "Claw and bite" }]);
});

test("one may drink what it carries, draw what is not in hand, and drop each weapon whatever the grip", () => {
  const fight = duelOf(thranconia)({ hero: { weapons: ["mace", "spear"], potions: ["extra-healing"] } });
  expect(["drink", "draw", "drop"].map((slot) => ids(slotOf(fight, fight.hero, "wait", slot).choices))).toEqual([
    ["extra-healing"],
    ["spear:two-hands", "spear"],
    ["mace", "spear"],
  ]);
});

test("a target beyond 10 ft is marked, and so is one for which the attacker would leave its melee", () => {
  const fight = laidOut(duel({ others: { far: foe() } }), { hero: [0, 0], orc: [10, 0], far: [11, 0] });
  expect(detailsOf(fight, fight.hero, "attack", "target")).toEqual({ orc: "10 ft", far: "11 ft: must close first" });
  laidOut(fight, { orc: [5, 0] });
  expect(detailsOf(fight, fight.hero, "attack", "target").far).toBe("11 ft: leaves this melee to close");
});

test.each([
  [5, "Foes in contact get a free attack"],
  [6, undefined],
])("with a foe at %i ft, the warning on leaving is %s", (distance, warning) => {
  const fight = duel({ distance });
  expect(["move", "approach", "flee"].map((id) => offer(fight, fight.hero, id).detail)).toEqual(Array(3).fill(warning));
});

test("one may go to anyone, the dead too, but not to itself, its mount or one who has fled", () => {
  const others = { rider: { ...friend(), mount: { sheet: { dexterity: 3 } } }, gone: friend() };
  const fight = duel({ others, distance: 30 });
  only(fight, { gone: ["flee"] });
  fight.harm(fight.hero, 30);
  expect(ids(slotOf(fight, fight.rider, "approach", "target").choices)).toEqual(["hero", "orc"]);
});

test.each([
  [0, "It cannot move."],
  [1, undefined],
])("with a move of %i, the reason against moving is %s", (move, why) => {
  const fight = duel({ orc: { move } });
  expect(["move", "approach", "flee"].map((id) => offer(fight, fight.orc, id).why)).toEqual(Array(3).fill(why));
});

test("a caster has no distance from itself", () => {
  const fight = duel({ hero: { class: "cleric", level: 2 }, others: { ally: friend() }, distance: 30 });
  expect(detailsOf(fight, fight.hero, "cast-cure-light-wounds", "target")).toEqual({ hero: undefined, ally: "5 ft" });
});
