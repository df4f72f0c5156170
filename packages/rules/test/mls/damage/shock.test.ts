import { expect, test } from "vitest";
import { battle, bewitch, d, duel, lineUp, MISS } from "../bench.ts";

const PASS = [6, 6];
const FAIL = [1, 1];
const HERO = { hitPoints: 10, body: 3, player: true };
const BARBARIAN = { from: "barbarian-warrior" };

test("a Shock Roll is 2d6 and Body against 15", () => {
  const { brenna, harm, tags } = duel({ brenna: { ...HERO, body: 4 }, ork: {} });
  harm(brenna, 6, { brenna: [5, 6] });
  expect(tags(brenna)).toEqual([]);
  harm(brenna, 1, { brenna: [5, 5] });
  expect(tags(brenna)).toEqual(["reeling"]);
});

test.each([
  [2, [6, 6]],
  [3, [4, 4, 4]],
])("with shockDice %i, a Shock Roll takes that many d6", (shockDice, faces) => {
  const { brenna, harm, tags } = duel({ brenna: HERO, ork: {} }, { shockDice });
  harm(brenna, 6, { brenna: faces });
  expect(tags(brenna)).toEqual([]);
});

test("the barbarians: at half their hit points they roll, and the players' characters do not", () => {
  const { hero, barbarian, harm, tags } = duel({ hero: HERO, barbarian: BARBARIAN });
  harm(hero, 5);
  harm(barbarian, 4, { barbarian: FAIL });
  expect([tags(hero), tags(barbarian)]).toEqual([[], ["reeling"]]);
});

test("the barbarians: at 0 they die, and the players' characters fight on", () => {
  const { hero, barbarian, harm } = duel({ hero: HERO, barbarian: BARBARIAN });
  harm(hero, 10, { hero: FAIL });
  harm(barbarian, 8, { barbarian: FAIL });
  expect([hero.status, barbarian.status]).toEqual(["fighting", "dead"]);
});

test("thresholds are exact: half of 7 is 3.5", () => {
  const { ork, harm, tags } = duel({ brenna: {}, ork: { hitPoints: 7 } });
  harm(ork, 3);
  harm(ork, 1, { ork: FAIL });
  expect(tags(ork)).toEqual(["reeling"]);
});

test.each([
  ["unconscious if a second roll succeeds", PASS, "down"],
  ["dead if a second roll fails", FAIL, "dead"],
])("a major character who fails below 0 is %s", (_, second, status) => {
  const { brenna, harm } = duel({ brenna: HERO, ork: {} });
  harm(brenna, 11, { brenna: [...FAIL, ...second] });
  expect(brenna.status).toBe(status);
});

test("whoever passes at the 0% threshold fights on and does not reel", () => {
  const { barbarian, harm, tags } = duel({ brenna: {}, barbarian: BARBARIAN });
  harm(barbarian, 9, { barbarian: PASS });
  expect([barbarian.status, tags(barbarian)]).toEqual(["fighting", []]);
});

test("a minor character is dead at -50% with no roll, and a major one only below it", () => {
  const { hero, barbarian, harm } = duel({ hero: HERO, barbarian: BARBARIAN });
  harm(barbarian, 12);
  harm(hero, 15, { hero: PASS });
  expect([hero.status, barbarian.status]).toEqual(["fighting", "dead"]);
  harm(hero, 1);
  expect(hero.status).toBe("dead");
});

test("no damage, no Shock Roll", () => {
  const { brenna, play } = duel({ brenna: { ...HERO, armour: 5, wounds: 8 }, ork: {} });
  play({ brenna: MISS, ork: [...d(11), /* damage */ 2] });
  expect(brenna.wounds).toBe(8);
});

test("each wound calls for its own Shock Roll", () => {
  const { play, rolls } = duel({ brenna: { ...HERO, wounds: 5 }, ork1: {}, ork2: {} });
  play({ brenna: [...MISS, ...PASS, ...FAIL], ork1: [...d(11), 1], ork2: [...d(11), 1] });
  expect(rolls("Shock Roll").map(({ success }) => success)).toEqual([true, false]);
});

test("one who falls to the first of two wounds makes no roll for the second", () => {
  const { brenna, play, rolls } = duel({ brenna: { hitPoints: 10, wounds: 9 }, ork1: {}, ork2: {} });
  play({ brenna: [...MISS, ...FAIL], ork1: [...d(11), 1], ork2: [...d(11), 1] });
  expect([brenna.status, rolls("Shock Roll").length]).toEqual(["dead", 1]);
});

test("a condition's save counts on Shock Rolls", () => {
  const { brenna, harm, bonuses } = duel({ brenna: HERO, ork: {} });
  bewitch(brenna, { save: 2 });
  harm(brenna, 6, { brenna: [5, 5] });
  expect(bonuses(brenna, "Shock Roll")).toEqual([5]);
});

function reeling(sheet = {}) {
  const bench = duel({ brenna: { ...HERO, hitPoints: 100, ...sheet }, ork: {} });
  bench.harm(bench.brenna, 51, { brenna: FAIL });
  return bench;
}

test("one who reels still rolls, but a win only blocks, for one round", () => {
  const { brenna, ork, play, allowed, hasChoice, told } = reeling();
  expect([allowed(brenna), hasChoice(brenna)]).toEqual([["defend"], false]);
  play({ brenna: d(16), ork: d(12) });
  expect([brenna.wounds, ork.wounds, allowed(brenna), told()]).toEqual([51, 0, ["attack"], ["Defending"]]);
});

test("one who reels clashes on an equal roll, which is told once", () => {
  const { brenna, play, told } = reeling();
  play({ brenna: d(12), ork: d(12) });
  expect([brenna.wounds, told()]).toEqual([51, ["Clash"]]);
});

test("one who reels does damage on a natural 18", () => {
  const { ork, play } = reeling();
  play({ brenna: [6, 6, 6, /* damage */ 2, 3], ork: d(12) });
  expect(ork.wounds).toBe(5);
});

test("the shield still works for one who reels", () => {
  const { brenna, play } = reeling({ shield: 7 });
  play({ brenna: d(11), ork: [...d(12), 6] });
  expect(brenna.wounds).toBe(51);
});

test.each([
  [2, 2, "round 3", ["Turn 2, round 1"]],
  [4, 2, "round 3", ["Turn 2, extra attack"]],
  [6, 2, "round 3", ["Turn 2, extra attack"]],
  [4, 6, "round 3", ["Turn 2, extra attack", "Turn 2, extra attack"]],
  [2, 4, "round 3", ["Turn 2, extra attack", "Turn 2, round 1"]],
  [4, 4, "extra attack", ["Turn 1, round 1"]],
])("Dexterity %i against %i, reeling in %s, loses only its next attack", (dexterity, foe, when, reelsThrough) => {
  const { brenna, play, tags, heading } = duel({ brenna: { ...HERO, wounds: 5, dexterity }, ork: { dexterity: foe } });
  while (!heading().endsWith(when)) play({ brenna: MISS, ork: MISS });
  play({ brenna: [...MISS, ...FAIL], ork: [...d(11), 1] });
  if (heading().endsWith("positions")) play();
  const rounds = [];
  for (; tags(brenna).includes("reeling"); play({ brenna: MISS, ork: MISS })) rounds.push(heading());
  expect(rounds).toEqual(reelsThrough);
});

test("passion gives skill +2, damage +1 and Body +2, until the referee calms it", () => {
  const { fanatic, play, rule, harm, bonuses, rolls, stat } = battle(
    { fanatic: { from: "dwarf-fanatic" } },
    { ork: {} },
  );
  play({ fanatic: [...d(9), 1, 1], ork: MISS });
  expect([bonuses(fanatic), rolls("Damage")[0].dice.sides]).toEqual([[6], [6, 6]]);
  harm(fanatic, 5, { fanatic: [5, 5] });
  expect(bonuses(fanatic, "Shock Roll")).toEqual([5]);
  rule(fanatic, "calm");
  expect([stat(fanatic, "Melee"), stat(fanatic, "Body")]).toEqual(["axe s4 d3 (1d6+1d3)", "3"]);
  expect(stat(fanatic, "Passion")).toBe("calm");
  rule(fanatic, "inflame");
  expect([stat(fanatic, "Passion"), stat(fanatic, "Body")]).toEqual(["inflamed", "5"]);
});

test("the unconscious make no more Shock Rolls, but die below -50%", () => {
  const { brenna, harm } = duel({ brenna: HERO, ork: {} });
  harm(brenna, 11, { brenna: [...FAIL, ...PASS] });
  harm(brenna, 4);
  expect(brenna.status).toBe("down");
  harm(brenna, 1);
  expect(brenna.status).toBe("dead");
});

test("one who has stood down still makes Shock Rolls", () => {
  const { barbarian, order, play, harm } = lineUp({ brenna: {} }, { barbarian: BARBARIAN });
  order(barbarian, "stand-down");
  play();
  harm(barbarian, 8, { barbarian: FAIL });
  expect(barbarian.status).toBe("dead");
});

test("reeling ends in a round that is lost for want of a foe", () => {
  const { brenna, harm, play, tags } = lineUp({ brenna: HERO }, {});
  harm(brenna, 6, { brenna: FAIL });
  play();
  expect(tags(brenna)).toEqual([]);
});
