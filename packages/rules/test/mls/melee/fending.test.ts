import { expect, test } from "vitest";
import { d, duel, MISS } from "../bench.ts";

const SPEAR = { weapons: ["spear"] };

test.each([
  ["spear", "sword", true],
  ["halberd", "axe", true],
  ["shortsword", "knife", true],
  ["sword", "parrying-dagger", true],
  ["spear", "halberd", false],
  ["two-handed-sword", "sword", false],
  ["knife", "knife", false],
])("whether a %s can Fend Off a %s: %s", (mine, theirs, can) => {
  const { brenna, allowed } = duel({ brenna: { weapons: [mine] }, ork: { weapons: [theirs] } });
  expect(allowed(brenna).includes("fend-off")).toBe(can);
});

test("Fend Off is by order only", () => {
  const { brenna, play } = duel({ brenna: SPEAR, ork: {} });
  play({ brenna: MISS, ork: [...d(12), 3] });
  expect(brenna.wounds).toBe(3);
});

test("the fender hits as usual", () => {
  const { brenna, ork, order, play } = duel({ brenna: SPEAR, ork: {} });
  order(brenna, "fend-off");
  play({ brenna: [...d(11), 3], ork: MISS });
  expect(ork.wounds).toBe(3);
});

test("the foe's first win only closes the distance, and to fend again costs a win", () => {
  const { brenna, ork, order, play, allowed } = duel({ brenna: SPEAR, ork: {} });
  order(brenna, "fend-off");
  play({ brenna: MISS, ork: d(17) });
  expect([brenna.wounds, allowed(brenna)]).toEqual([0, ["attack", "push-back"]]);
  order(brenna, "push-back");
  play({ brenna: d(11), ork: MISS });
  expect([ork.wounds, allowed(brenna)]).toEqual([0, ["attack", "fend-off"]]);
});

test("a natural 18 hits through a Fend Off", () => {
  const { brenna, order, play } = duel({ brenna: SPEAR, ork: {} });
  order(brenna, "fend-off");
  play({ brenna: MISS, ork: [6, 6, 6, 2, 2] });
  expect(brenna.wounds).toBe(4);
});

test("only the chosen foe is fended off", () => {
  const { brenna, order, play } = duel({ brenna: SPEAR, ork1: {}, ork2: {} });
  order(brenna, "fend-off", { target: "ork1" });
  play({ brenna: MISS, ork1: d(12), ork2: [...d(12), 5] });
  expect(brenna.wounds).toBe(5);
});

test("one who reels can still Fend Off, but does no damage", () => {
  const { brenna, ork, harm, order, play, allowed } = duel({ brenna: SPEAR, ork: {} });
  harm(brenna, 50, { brenna: [1, 1] });
  expect(allowed(brenna)).toEqual(["defend", "fend-off"]);
  order(brenna, "fend-off");
  play({ brenna: d(14), ork: MISS });
  harm(brenna, 1, { brenna: [1, 1] });
  order(brenna, "fend-off");
  play({ brenna: MISS, ork: d(14) });
  expect([brenna.wounds, ork.wounds]).toEqual([51, 0]);
});

test("a foe's extra attack can be fended off, but only an attack of one's own pushes back", () => {
  const { brenna, order, play, allowed } = duel({ brenna: SPEAR, ork: { dexterity: 6 } });
  order(brenna, "fend-off");
  play({ brenna: MISS, ork: d(14) });
  expect([brenna.wounds, allowed(brenna)]).toEqual([0, ["defend"]]);
});

test.each([
  ["a spear cannot Fend Off a natural weapon", "spear", { naturalWeapon: "bite" }],
  ["a longsword cannot Fend Off a dagger that has a sword beside it", "longsword", { offHand: ["dagger"] }],
])("%s", (_, weapon, foe) => {
  const { brenna, allowed } = duel({ brenna: { weapons: [weapon] }, foe });
  expect(allowed(brenna)).toEqual(["attack"]);
});

test.each([
  ["stays there while they fight on", ["engage"], "push-back"],
  ["must get past again once they have parted", ["stay-back", "engage"], "fend-off"],
])("a foe who is past the point %s", (_, turns, offered) => {
  const { brenna, ork, order, play, allowed } = duel({ brenna: SPEAR, ork: {} });
  order(brenna, "fend-off");
  play({ brenna: MISS, ork: d(14) });
  for (let round = 0; round < 2; round++) play({ brenna: MISS, ork: MISS });
  for (const action of turns) {
    for (const fighter of [brenna, ork]) order(fighter, action);
    play();
  }
  expect(allowed(brenna)).toEqual(["attack", offered]);
});
