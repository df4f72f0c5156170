import { expect, test } from "vitest";
import { addCondition } from "../../src/kit/index.ts";
import { attackers, bonuses, conditionsOf, duel, feet, foe, needed, only, refusal } from "./bench.ts";

test("an attack needs THAC0 less armour class", () => {
  const { orc, play } = duel({ hero: { level: 3 }, orc: { armorClass: 4 } });
  play({ hero: [1, 13], orc: [2, 1] });
  play({ hero: [1, 14, 5], orc: [2, 1] });
  expect(orc.wounds).toBe(5);
});

test("a natural 20 always hits and a natural 1 always misses", () => {
  const { hero, orc, play } = duel({ hero: { thac0: 1, armorClass: -10 } });
  play({ hero: [1, 1], orc: [2, 20, 3] });
  expect([hero.wounds, orc.wounds]).toEqual([3, 0]);
});

test("the lower initiative acts first, and whoever falls before its count does not act", () => {
  const { orc, play } = duel({ orc: { hitPoints: 4 } });
  play({ hero: [3, 10, 4], orc: [4] });
  expect(orc.status).toBe("dead");
});

test("those who tie act at once", () => {
  const { hero, orc, play } = duel({ orc: { hitPoints: 4 } });
  play({ hero: [4, 10, 4], orc: [4, 9, 6] });
  expect([hero.wounds, orc.status]).toEqual([6, "dead"]);
});

test("each further attack comes 5 counts later", () => {
  const fight = duel({ hero: { level: 13 }, others: { late: foe() } });
  fight.play({ hero: [2, 1, 1], orc: [6, 1], late: [8, 1] });
  expect(attackers(fight)).toEqual(["hero", "orc", "hero", "late"]);
});

test("a creature's claws and bite land together", () => {
  const fight = duel({ orc: { attacks: [{ damage: "1d4", count: 2 }, { damage: "1d8" }] } });
  fight.play({ hero: [2, 1], orc: [1, 1, 1, 9, 8] });
  expect([attackers(fight), fight.hero.wounds]).toEqual([["orc", "orc", "orc", "hero"], 8]);
});

test.each([
  [{ level: 6 }, [1, 1]],
  [{ level: 7 }, [1, 2]],
  [{ level: 12 }, [1, 2]],
  [{ level: 13 }, [2, 2]],
  [{ level: 6, specialist: "long-sword" }, [1, 2]],
  [{ level: 7, specialist: "long-sword" }, [2, 2]],
  [{ level: 13, specialist: "long-sword" }, [2, 3]],
  [{ level: 6, specialist: "mace" }, [1, 1]],
  [{ level: 6, specialist: "mace", weapons: ["footmans-mace"] }, [1, 2]],
  [{ level: 6, specialist: "footmans-mace", weapons: ["mace"] }, [1, 2]],
  [{ level: 6, specialist: "mace", weapons: ["horsemans-mace"] }, [1, 1]],
  [{ level: 20, class: "cleric" }, [1, 1]],
])("%j has %j attacks in the first two rounds", (hero, rounds) => {
  const fight = duel({ hero });
  for (const attacks of rounds) {
    only(fight, { hero: ["attack"] }, { hero: [1, ...Array(attacks).fill(1)] });
    expect(attackers(fight)).toHaveLength(attacks);
  }
});

test.each([
  ["long-bow", {}, [2, 2, 2]],
  ["long-bow", { specialist: "long-bow" }, [2, 2, 2]],
  ["sling", { specialist: "sling" }, [1, 2, 1]],
  ["light-crossbow", {}, [1, 1, 1]],
  ["heavy-crossbow", {}, [1, 0, 1]],
  ["heavy-crossbow", { specialist: "heavy-crossbow", level: 7 }, [1, 1, 1]],
  ["dart", { specialist: "dart" }, [4, 4, 4]],
  ["long-bow", { ammunition: 3 }, [2, 1]],
])("a %s with %j shoots %j", (weapon, more, rounds) => {
  const fight = duel({ hero: { weapons: [weapon], ...more }, distance: 30 });
  for (const shots of rounds) {
    only(fight, { hero: ["shoot"] }, { hero: [1, ...Array(shots).fill(1)] });
    expect(attackers(fight)).toHaveLength(shots);
  }
});

test("a specialist has +1 to hit and +2 damage, and a magic weapon adds its plus to both", () => {
  const fight = duel({ hero: { specialist: "long-sword", weapons: ["long-sword+2"] } });
  only(fight, { hero: ["attack"] }, { hero: [1, 7, 1] });
  expect([bonuses(fight), fight.orc.wounds]).toEqual([{ specialist: 1, "magic weapon": 2 }, 5]);
});

test.each([
  ["fighter", -2],
  ["cleric", -3],
  ["thief", -3],
  ["magic-user", -5],
])("a %s is at %i with a weapon in which it is not proficient", (name, penalty) => {
  const fight = duel({ hero: { class: name, weapons: ["club"], proficiencies: ["dagger"] } });
  only(fight, { hero: ["attack"] }, { hero: [1, 1] });
  expect(bonuses(fight)).toEqual({ "not proficient": penalty });
});

test("a weapon in which one is proficient has no penalty", () => {
  const fight = duel({ hero: { weapons: ["club"], proficiencies: ["dagger", "club"] } });
  only(fight, { hero: ["attack"] }, { hero: [1, 1] });
  expect(bonuses(fight)).toEqual({});
});

test("with the option, initiative adds the weapon's speed, less its plus", () => {
  const fight = duel({ hero: { weapons: ["long-sword+1"] }, orc: { size: "large" }, weaponSpeed: true });
  fight.play({ hero: [1, 1], orc: [1, 1] });
  expect(fight.rolls("Initiative").map(({ total }) => total)).toEqual([5, 7]);
});

test.each([
  [{ weapons: ["sling"] }, "shoot", 6],
  [{ size: "tiny" }, "attack", 0],
  [{ size: "small" }, "attack", 3],
  [{ size: "medium" }, "attack", 3],
  [{ size: "huge" }, "attack", 9],
  [{ size: "gargantuan" }, "attack", 12],
])("a missile has its weapon's speed, and claws their owner's size's: %j", (orc, action, speed) => {
  const fight = duel({ orc, weaponSpeed: true, distance: 30 });
  only(fight, { orc: [action] }, { orc: [1, 1] });
  expect(fight.rolls("Initiative")[0].total).toBe(1 + speed);
});

test("a move is 2.5 ft for each point, and running doubles it", () => {
  const fight = duel({ orc: { move: 6 }, distance: 200 });
  only(fight, { hero: ["attack"], orc: ["attack"] }, { hero: [1], orc: [2] });
  expect(feet(fight.hero, fight.orc)).toBe(200 - 30 - 15);
  only(fight, { hero: ["run", { to: { x: 90, y: 0 } }] }, { hero: [1] });
  expect(fight.hero.state.at.x).toBe(90);
  expect(() => fight.order(fight.hero, "run", { to: { x: 151, y: 0 } })).toThrow(/most allowed is 60 ft/);
});

test("one moves and attacks on the same count, and an attack with nobody in reach waits for a foe", () => {
  const fight = duel({ distance: 30 });
  only(fight, { hero: ["hold"], orc: ["attack"] }, { hero: [1, 10, 2], orc: [9, 9, 3] });
  expect([fight.hero.wounds, fight.orc.wounds]).toEqual([3, 2]);
});

test("one who has a foe in reach attacks before it moves off, and the foe gets its free attack", () => {
  const fight = duel();
  only(fight, { hero: ["attack", { to: { x: -30, y: 0 } }] }, { hero: [1, 1], orc: [1] });
  expect([attackers(fight), fight.hero.state.at.x]).toEqual([["hero", "orc"], -30]);
});

test("one who shoots does so before it moves", () => {
  const fight = duel({ hero: { weapons: ["sling"] }, distance: 150 });
  only(fight, { hero: ["shoot", { to: { x: -30, y: 0 } }] }, { hero: [1, 1] });
  expect([bonuses(fight), fight.hero.state.at.x]).toEqual([{}, -30]);
});

test("a spell is cast on its caster's count, and not once a foe has closed", () => {
  const cast = { hero: ["cast-shield"], orc: ["attack"] };
  const early = duel({ hero: { class: "magic-user" }, distance: 30 });
  only(early, cast, { hero: [1], orc: [2, 2] });
  expect(needed(early)).toBe(15);
  const late = duel({ hero: { class: "magic-user" }, distance: 30 });
  only(late, cast, { hero: [3], orc: [2, 2] });
  expect(late.hero.state.cast).toEqual([]);
});

test("the referee's conditions add attacks, and make a target helpless", () => {
  const fight = duel();
  addCondition(fight.hero, { name: "hasted", through: null, effect: { attacks: 1 } });
  addCondition(fight.orc, { name: "frozen", through: null, effect: { helpless: true } });
  fight.play({ hero: [1, 2, 2] });
  expect([attackers(fight), bonuses(fight)]).toEqual([["hero", "hero"], { "helpless target": 4 }]);
});

test("one with no weapon cannot attack with one", () => {
  const fight = duel({ hero: { weapons: [] } });
  expect(refusal(fight, fight.hero, "attack")).toMatch(/no weapon at hand/);
});

test("a sheet's rank starts it behind its side's front", () => {
  const { hero, orc, second, fourth } = duel({
    others: { second: foe({ rank: 2 }), fourth: foe({ rank: 4 }) },
    distance: 30,
  });
  expect([orc, second, fourth].map((each) => feet(hero, each))).toEqual([30, 35, 45]);
});

test("a side with nobody in its first rank starts at the front", () => {
  const { hero, orc } = duel({ orc: { rank: 2 }, distance: 30 });
  expect(feet(hero, orc)).toBe(30);
});

test("one in a rear rank can start asleep", () => {
  const { second } = duel({ others: { second: foe({ rank: 2, asleep: true }) } });
  expect(conditionsOf(second)).toEqual(["asleep"]);
});

test("a bowman who holds its ground has the sword in hand at once, and so can parry", () => {
  const fight = duel({ hero: { weapons: ["short-bow", "long-sword"], tactics: ["parry"] } });
  only(fight, { hero: ["hold"], orc: ["attack"] }, { hero: [2], orc: [1, 1] });
  expect(bonuses(fight)).toEqual({ parry: -1 });
});

test("a creature's listed attack already has its Strength in it", () => {
  const fight = duel({ orc: { strength: 19 } });
  only(fight, { orc: ["attack"] }, { orc: [1, 9, 2] });
  expect([bonuses(fight), fight.hero.wounds]).toEqual([{}, 2]);
});

test("a specialist's bonuses are for melee alone", () => {
  const fight = duel({ hero: { specialist: "sling", weapons: ["sling"] }, distance: 30 });
  only(fight, { hero: ["shoot"] }, { hero: [1, 10, 2] });
  expect([bonuses(fight), fight.orc.wounds]).toEqual([{}, 2 + 1]);
});
