import { expect, test } from "vitest";
import { battle, bewitch, d, duel, lineUp, MISS } from "../bench.ts";

const BACK = { position: "back" };
const BITE = [...d(13), 2];
const CENTIPEDE = { from: "centipede-giant" };
const TROLL = { from: "troll" };

test("poison that wounds costs 1 hit point at the end of each later turn, and does not stack", () => {
  const { brenna, play } = duel({ brenna: {}, centipede: CENTIPEDE });
  for (let round = 0; round < 3; round++) play({ brenna: MISS, centipede: BITE });
  expect(brenna.wounds).toBe(6);
  play();
  for (let round = 0; round < 3; round++) play({ brenna: MISS, centipede: BITE });
  expect(brenna.wounds).toBe(12 + /* poison */ 1);
});

test("poison works on with no foe left, and its wound calls for a Shock Roll", () => {
  const { brenna, rule, play, rolls } = lineUp({ brenna: { wounds: 49 } }, {});
  rule(brenna, "poison");
  play();
  play({ brenna: [1, 1] });
  expect([brenna.wounds, rolls("Shock Roll").length]).toEqual([50, 1]);
});

test("first aid takes a turn, ends poison, and heals 1d3 once for each wounding", () => {
  const { brenna, dorrin, rule, order, play, tags, allowed, harm } = lineUp({ brenna: { wounds: 5 }, dorrin: {} }, {});
  rule(brenna, "poison");
  play();
  order(dorrin, "first-aid", { patient: "brenna" });
  play({ dorrin: [2] });
  expect([brenna.wounds, tags(brenna)]).toEqual([3, []]);
  expect(allowed(dorrin)).not.toContain("first-aid");
  harm(brenna, 1);
  expect(allowed(dorrin)).toContain("first-aid");
});

test("a potion heals 1d6, and is used up", () => {
  const { brenna, order, play, allowed } = lineUp({ brenna: { wounds: 9, potions: 1 } }, {});
  order(brenna, "potion");
  play({ brenna: [5] });
  expect(brenna.wounds).toBe(4);
  expect(allowed(brenna)).not.toContain("potion");
});

test("tending comes to nothing if a foe reaches the healer", () => {
  const { brenna, order, play, allowed, stat, told } = lineUp({ brenna: { wounds: 9, potions: 1 } }, { ork: {} });
  order(brenna, "potion");
  play();
  expect([allowed(brenna), stat(brenna, "Potions")]).toEqual([["attack"], "1"]);
  expect(told()).toContain("First Aid");
});

test("nobody in melee can be tended", () => {
  const { brenna, dorrin, order, play, tags } = lineUp({ brenna: { wounds: 5 }, dorrin: {} }, { ork: {} });
  order(dorrin, "first-aid");
  play();
  expect(tags(dorrin)).toEqual(["tending"]);
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork: MISS });
  expect(brenna.wounds).toBe(5);
});

test("the unconscious get up when healed above 0, and the dead do not", () => {
  const { brenna, ork, harm, mend } = duel({ brenna: { hitPoints: 10, body: 3, player: true }, ork: {} });
  harm(brenna, 12, { brenna: [1, 1, 6, 6] });
  mend(brenna, 2);
  expect(brenna.status).toBe("down");
  harm(ork, 150);
  for (const fighter of [brenna, ork]) mend(fighter, 100);
  expect([brenna.status, brenna.wounds, ork.status]).toEqual(["fighting", 0, "dead"]);
});

test("a troll regains 1 hit point at the end of each turn, up to its total", () => {
  const { troll, play } = lineUp({}, { troll: { ...TROLL, wounds: 2 } });
  const wounds = [1, 2, 3].map(() => {
    play();
    return troll.wounds;
  });
  expect(wounds).toEqual([1, 0, 0]);
});

test.each([
  ["rises once above 0, if its side is still fighting", { ork: BACK }, "fighting"],
  ["stays down, if its side is beaten", {}, "down"],
])("a troll takes the second Shock Roll although minor, and %s", (_, friends, status) => {
  const { troll, harm, play } = lineUp({ brenna: BACK }, { troll: TROLL, ...friends });
  harm(troll, 12, { troll: [1, 1, 6, 6] });
  play();
  expect([troll.wounds, troll.status]).toEqual([11, status]);
});

test("a dead troll does not regenerate", () => {
  const { troll, harm, play } = battle({}, { troll: TROLL, ork: {} });
  harm(troll, 18);
  play();
  expect(troll.wounds).toBe(18);
});

test("the approach is no turn, so a troll regains nothing at its end", () => {
  const { troll, play, heading } = lineUp({ brenna: {} }, { troll: { ...TROLL, wounds: 2 } }, { approachRounds: 1 });
  play();
  expect([heading(), troll.wounds]).toEqual(["Turn 1, positions", 2]);
});

test("a second first aid for the same wounds ends poison, and heals nothing", () => {
  const { brenna, order, play, rule, tags } = lineUp({ brenna: { wounds: 5 } }, {});
  order(brenna, "first-aid");
  play({ brenna: [1] });
  rule(brenna, "poison");
  order(brenna, "first-aid");
  play();
  expect([brenna.wounds, tags(brenna)]).toEqual([4, []]);
});

test("a healer who is helpless at the turn's end heals nobody", () => {
  const { dorrin, order, play } = lineUp({ brenna: {}, dorrin: { wounds: 5 } }, { ork: {} });
  order(dorrin, "first-aid");
  play();
  bewitch(dorrin, { helpless: true });
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork: MISS });
  expect(dorrin.wounds).toBe(5);
});

test("poison is no longer counted for one who has fled", () => {
  const { brenna, order, play, rule } = lineUp({ brenna: {}, dorrin: {} }, {});
  rule(brenna, "poison");
  order(brenna, "flee");
  play();
  play();
  expect(brenna.wounds).toBe(0);
});

test("nobody drinks a potion without an order", () => {
  const { brenna, standing } = lineUp({ brenna: { wounds: 90, potions: 1 } }, { ork: {} });
  expect(standing(brenna).action).toBe("engage");
});

test("a potion heals wounds that have had first aid", () => {
  const { brenna, order, play } = lineUp({ brenna: { wounds: 9, potions: 1 } }, {});
  order(brenna, "first-aid");
  play({ brenna: [1] });
  order(brenna, "potion");
  play({ brenna: [5] });
  expect(brenna.wounds).toBe(9 - 1 - 5);
});

test("with the option potion at 0, a potion only ends poison", () => {
  const { brenna, rule, order, play, tags } = lineUp({ brenna: { wounds: 9, potions: 1 } }, {}, { potion: 0 });
  rule(brenna, "poison");
  order(brenna, "potion");
  play();
  expect([brenna.wounds, tags(brenna)]).toEqual([9, []]);
});

test("no potion is spent on a patient who dies before the turn's end", () => {
  const party = { brenna: {}, dorrin: { potions: 1 }, page: { ...BACK, wounds: 5 } };
  const { dorrin, page, order, play, harm, stat } = lineUp(party, { ork: {} });
  order(dorrin, "potion", { patient: "page" });
  play();
  harm(page, 150);
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork: MISS });
  expect(stat(dorrin, "Potions")).toBe("1");
});
