import { expect, test } from "vitest";
import { battle, d, duel, lineUp, MISS, several } from "./bench.ts";

const BACK = { position: "back" };

test("the three opponents: 17 against 14, 18 and 12 blocks the one hit, and hits nobody", () => {
  const { hero, ork1, order, play, rolls, told } = duel(
    { hero: { skill: 5, shield: 3 }, ...several(3, "ork") },
    { surrounded: true },
  );
  order(hero, "attack", { target: "ork1" });
  play({ hero: d(14), ork1: d(10), ork2: [...d(14), /* damage */ 5], ork3: d(8) });
  expect(rolls("Combat Roll").map(({ total }) => total)).toEqual([17, 14, 18, 12]);
  expect([hero.wounds, ork1.wounds]).toEqual([2, 0]);
  expect(told()).toContain("Multiple Attackers");
});

test("one who beats all its opponents hits only its target", () => {
  const { brenna, ork1, ork2, order, play } = duel({ brenna: {}, ...several(2, "ork") });
  order(brenna, "attack", { target: "ork2" });
  play({ brenna: [...d(14), 3], ork1: d(12), ork2: d(12) });
  expect([brenna.wounds, ork1.wounds, ork2.wounds]).toEqual([0, 0, 3]);
});

test.each([
  ["by default the worst", [], 2],
  ["or the one chosen after all rolls", ["1"], 6],
])("only one blow is blocked, %s", (_, answer, wounds) => {
  const { brenna, play } = duel({ brenna: { shield: 7 }, ...several(2, "ork") });
  play({ brenna: [...d(12), ...answer], ork1: [...d(13), 2], ork2: [...d(13), 6] });
  expect(brenna.wounds).toBe(wounds);
});

test("by default, a shield is not worn on a blow when blocking another saves as much", () => {
  const { brenna, play, stat } = duel({ brenna: { shield: 5, armour: 7 }, ...several(2, "ork") });
  play({ brenna: d(12), ork1: [...d(13), 6], ork2: [...d(13), 2] });
  expect([brenna.wounds, stat(brenna, "Shield")]).toEqual([0, "5, medium"]);
});

test("a natural 18 blocks all opponents", () => {
  const { brenna, ork1, play } = duel({ brenna: {}, ...several(2, "ork", { skill: 9, armour: 9 }) });
  play({ brenna: [6, 6, 6, 1, 1], ork1: d(17), ork2: d(17) });
  expect([brenna.wounds, ork1.wounds]).toEqual([0, 2]);
});

test("if any opponent rolls a natural 18 too, the round is worked out normally", () => {
  const { brenna, ork1, play } = duel({ brenna: { armour: 1 }, ...several(2, "ork") });
  play({ brenna: [6, 6, 6], ork1: MISS, ork2: [6, 6, 6, 4] });
  expect([brenna.wounds, ork1.wounds]).toEqual([3, 0]);
});

test.each([
  ["normal", "normal", 2],
  ["small", "normal", 3],
  ["small", "small", 2],
  ["large", "normal", 1],
  ["normal", "large", 3],
  ["normal", "huge", 4],
  ["small", "large", 4],
])("%s attackers fit around a %s target %i at a time", (size, targetSize, most) => {
  const { target, facing } = duel({ target: { size: targetSize }, ...several(9, "foe", { size }) });
  expect(facing(target)).toHaveLength(most);
});

test("in a mixed crowd each takes its share", () => {
  const { brenna, facing } = duel({ brenna: {}, ork: {}, ...several(3, "goblin", { size: "small" }) });
  expect(facing(brenna)).toEqual(["ork", "goblin1"]);
});

test("four can attack one whom the referee rules surrounded", () => {
  const { brenna, rule, play, facing } = lineUp({ brenna: {} }, several(5, "ork"));
  rule(brenna, "surround");
  play();
  expect(facing(brenna)).toHaveLength(4);
});

test("those without a choice spread evenly", () => {
  const bench = battle(several(3, "dwarf"), several(5, "ork"));
  expect([bench.dwarf1, bench.dwarf2, bench.dwarf3].map(bench.facing)).toEqual([
    ["ork1", "ork4"],
    ["ork2", "ork5"],
    ["ork3"],
  ]);
});

test("places go to mutual choices first, then to players, then in listed order", () => {
  const bench = lineUp({ ally1: {}, ally2: {}, hero: { player: true }, rival: {} }, { ork: {} });
  for (const id of ["ally1", "ally2", "hero", "rival"]) bench.order(bench[id], "engage", { target: "ork" });
  bench.order(bench.ork, "engage", { target: "rival" });
  bench.play();
  expect(bench.facing(bench.ork)).toEqual(["rival", "hero"]);
});

test("pairs who were fighting stay together into the next turn", () => {
  const { brenna, dorrin, order, play, facing } = lineUp({ brenna: {}, dorrin: {} }, several(2, "ork"));
  order(brenna, "engage", { target: "ork2" });
  play();
  for (let round = 0; round < 3; round++) play({ brenna: MISS, dorrin: MISS, ork1: MISS, ork2: MISS });
  play();
  expect([facing(brenna), facing(dorrin)]).toEqual([["ork2"], ["ork1"]]);
});

test("one who is Forward obstructs two, even those who want the Back", () => {
  const { mage, ork1, order, play, rank, facing, told } = lineUp({ brenna: {}, mage: BACK }, several(2, "ork"));
  order(ork1, "engage", { target: "mage" });
  play();
  expect([rank(mage), facing(ork1)]).toEqual(["back", ["brenna"]]);
  expect(told()).toContain("Obstruction");
});

test("one human obstructs three goblins", () => {
  const { mage, rank } = battle({ brenna: {}, mage: BACK }, several(3, "goblin", { size: "small" }));
  expect(rank(mage)).toBe("back");
});

test("an excess attacker chooses someone Back, who is then Forward", () => {
  const bench = lineUp({ brenna: {}, mage: BACK, page: BACK }, several(3, "ork"));
  bench.order(bench.ork1, "engage", { target: "page" });
  bench.play();
  expect([bench.facing(bench.page), bench.rank(bench.page), bench.rank(bench.mage)]).toEqual([
    ["ork1"],
    "forward",
    "back",
  ]);
});

test.each([
  ["obstruct", ["ork3", "ork4"], "back"],
  ["let-pass", ["ork3"], "forward"],
])("one brought Forward may choose to %s", (answer, foes, pageRank) => {
  const { mage, page, play, facing, rank } = lineUp({ brenna: {}, mage: BACK, page: BACK }, several(4, "ork"));
  play({ mage: [answer] });
  expect([facing(mage), rank(page)]).toEqual([foes, pageRank]);
});

test("the helpless obstruct nobody", () => {
  const { brenna, ork, order, play, facing } = lineUp({ brenna: {}, mage: BACK }, { ork: {} });
  brenna.conditions.push({ name: "asleep", through: null, effect: { helpless: true } });
  order(ork, "engage", { target: "mage" });
  play();
  expect(facing(ork)).toEqual(["mage"]);
});

test("in a corridor two wide, one fighter obstructs them all", () => {
  const { brenna, mage, ork3, facing, rank } = battle({ brenna: {}, mage: BACK }, several(6, "ork"), { width: 2 });
  expect([facing(brenna), rank(mage), rank(ork3)]).toEqual([["ork1", "ork2"], "back", "back"]);
});

test("in a corridor two wide, two fighters are fought by only two", () => {
  const bench = battle(several(3, "dwarf"), several(6, "ork"), { width: 2 });
  expect([bench.dwarf1, bench.dwarf2, bench.dwarf3].map(bench.facing)).toEqual([["ork1"], ["ork2"], []]);
});

test("a corridor two wide takes three goblins or one ogre, and a doorway still takes the ogre", () => {
  const forward = (size, width) => {
    const { board, rank } = battle(several(2, "dwarf"), several(5, "foe", { size }), { width });
    return board.fighters.filter((one) => one.side === "foes" && rank(one) === "forward").length;
  };
  expect([forward("small", 2), forward("large", 2), forward("large", 1)]).toEqual([3, 1, 1]);
});

test("rider and mount take one place, and an attacker chooses between them", () => {
  const bench = duel({ brenna: {}, ...several(3, "rider", { from: "ork-boar-rider" }) });
  expect(bench.facing(bench.brenna)).toEqual(["rider1", "rider1Mount", "rider2", "rider2Mount"]);
  bench.order(bench.brenna, "attack", { target: "rider1Mount" });
  bench.play({ brenna: [...d(15), 4], rider1: MISS, rider1Mount: MISS, rider2: MISS, rider2Mount: MISS });
  expect(bench.rider1Mount.wounds).toBe(4);
});

test("a lance is used only when mounted", () => {
  const { rider, riderMount, knight, stat, harm, standing } = duel({
    knight: { from: "knight" },
    rider: { from: "ork-boar-rider" },
  });
  expect([stat(knight, "Melee"), stat(rider, "Melee")]).toEqual(["sword s4 d3 (1d6+1d3)", "lance s4 d3 (1d6+1d3)"]);
  harm(riderMount, 15);
  expect(standing(rider).action).toBe("draw");
});

test("a mount goes where its rider goes, and fights on without it", () => {
  const bench = lineUp({ brenna: {} }, several(2, "rider", { from: "goblin-wolfrider" }));
  expect(bench.hasChoice(bench.rider1Mount)).toBe(false);
  bench.order(bench.rider1, "flee");
  bench.harm(bench.rider2, 6);
  bench.play();
  expect([bench.rider1Mount.status, bench.facing(bench.brenna)]).toEqual(["fled", ["rider2Mount"]]);
});
