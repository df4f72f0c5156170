import { expect, test } from "vitest";
import { d, duel, MISS } from "../bench.ts";

const FUMBLE = d(4);

test.each([
  ["failure", MISS],
  ["fumble", FUMBLE],
])("a fumble against a %s drops the weapon", (_, roll) => {
  const { brenna, play, tags } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: roll });
  expect(tags(brenna)).toEqual(["weapon dropped"]);
});

test("picking up takes the next round, empty-handed and only defending, whatever is rolled", () => {
  const { brenna, ork, play, standing, bonuses, tags } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: MISS });
  expect(standing(brenna).action).toBe("pick-up");
  play({ brenna: d(16), ork: MISS });
  expect([bonuses(brenna), ork.wounds, tags(brenna)]).toEqual([[3], 0, []]);
});

test("a standing attack does not outlast a dropped weapon, but fighting on can be ordered", () => {
  const { brenna, play, allowed } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: MISS });
  expect(allowed(brenna)).toEqual(["pick-up", "fight-on"]);
});

test("reeling does not delay picking up", () => {
  const { brenna, play, harm, tags } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: MISS });
  harm(brenna, 50, { brenna: [1, 1] });
  play({ brenna: FUMBLE, ork: MISS });
  expect(tags(brenna)).toEqual([]);
});

test("a fumble against a success knocks the weapon away until the first round of the next turn", () => {
  const { brenna, play, allowed, standing } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: [...d(11), 1] });
  expect(allowed(brenna)).toEqual(["attack"]);
  play({ brenna: MISS, ork: MISS });
  play({ brenna: MISS, ork: MISS });
  play();
  expect(standing(brenna).action).toBe("pick-up");
});

test("against a critical the weapon goes out of reach, until the referee returns it", () => {
  const { brenna, play, allowed, rule, standing } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: [...d(16), 1, 1] });
  play({ brenna: MISS, ork: MISS });
  play({ brenna: MISS, ork: MISS });
  play();
  expect(allowed(brenna)).toEqual(["attack"]);
  rule(brenna, "return-weapon");
  expect(standing(brenna).action).toBe("pick-up");
});

test("the victor of a critical may choose to knock the weapon away instead", () => {
  const { brenna, play, tags } = duel({ brenna: {}, ork: {} });
  play({ brenna: FUMBLE, ork: [...d(16), 1, 1, "knocked-away"] });
  expect(tags(brenna)).toEqual(["weapon knocked away"]);
});

test("with its weapon out of reach, a fighter spends a round drawing a spare", () => {
  const { brenna, play, standing, stat } = duel({ brenna: { weapons: ["sword", "axe"] }, ork: {} });
  play({ brenna: FUMBLE, ork: [...d(16), 1, 1] });
  expect(standing(brenna).action).toBe("draw");
  play({ brenna: d(15), ork: MISS });
  expect(stat(brenna, "Melee")).toContain("axe");
});

test("the best opposing grade decides, whether or not that opponent could do damage", () => {
  const { brenna, ork2, play, harm, tags } = duel({ brenna: {}, ork1: {}, ork2: {} });
  harm(ork2, 50, { ork2: [1, 1] });
  play({ brenna: FUMBLE, ork1: MISS, ork2: d(16) });
  expect([brenna.wounds, tags(brenna)]).toEqual([0, ["weapon out of reach"]]);
});

test("empty hands keep their skill, and do half the damage level, rounded up, as an impact", () => {
  const { brenna, ork, play, bonuses } = duel({ brenna: { damage: 3, weapons: [] }, ork: { armour: "mail-shirt" } });
  play({ brenna: [...d(12), 5], ork: MISS });
  expect([bonuses(brenna), ork.wounds]).toEqual([[4 - /* length */ 1], 4]);
});

test("a giant's fist does as much as its club", () => {
  const { giant, play, stat } = duel({ giant: { from: "giant-small" }, ork: {} });
  play({ giant: FUMBLE, ork: MISS });
  expect(stat(giant, "Melee")).toBe("fist s2 d6 (3d6)");
});

test("a fumble with empty hands or natural weapons is only a failure", () => {
  const { play, told } = duel({ brenna: { weapons: [] }, wolf: { naturalWeapon: "bite" } });
  play({ brenna: FUMBLE, wolf: FUMBLE });
  expect(told()).toEqual([]);
});

test("a victor who falls in the same round is not asked where the weapon goes", () => {
  const { brenna, ork1, play, asked, tags } = duel({ brenna: { hitPoints: 1 }, ork1: {}, ork2: { skill: 9 } });
  play({ brenna: d(17), ork1: d(4), ork2: [...d(12), 6] });
  expect([brenna.status, asked, tags(ork1)]).toEqual(["dead", [], ["weapon out of reach"]]);
});

test("a spare is not drawn without an order while the weapon is only knocked away", () => {
  const { brenna, play, standing, allowed } = duel({ brenna: { weapons: ["sword", "axe"] }, ork: {} });
  play({ brenna: FUMBLE, ork: [...d(11), 1] });
  expect([standing(brenna).action, allowed(brenna)]).toEqual(["attack", ["attack", "draw"]]);
});

test("one who falls while stooping for a weapon does not pick it up, or keep the turn going", () => {
  const { brenna, play, told, heading } = duel({ brenna: { hitPoints: 2 }, ork: {} });
  play({ brenna: FUMBLE, ork: MISS });
  play({ brenna: MISS, ork: [...d(11), 6] });
  expect([brenna.status, told(), heading()]).toEqual(["dead", [], "Turn 2, positions"]);
});
