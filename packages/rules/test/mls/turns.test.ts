import { expect, test } from "vitest";
import { battle, bewitch, d, duel, lineUp, MISS, several } from "./bench.ts";

const MISSES = { brenna: MISS, ork: MISS };

function headingsOfATurn(brenna, ork = {}) {
  const { play, heading } = duel({ brenna, ork });
  const headings = [];
  while (heading().startsWith("Turn 1")) {
    headings.push(heading().replace("Turn 1, ", ""));
    play(MISSES);
  }
  return headings;
}

test("a turn is its positions and then three rounds", () => {
  const { step, play, board } = lineUp({ brenna: {} }, { ork: {} });
  expect(step()).toEqual({ kind: "turn", heading: "Turn 1, positions" });
  play();
  expect(step()).toEqual({ kind: "round", heading: "Turn 1, round 1" });
  for (let round = 0; round < 3; round++) play(MISSES);
  expect([step().heading, board.round]).toEqual(["Turn 2, positions", 4]);
});

test.each([
  [3, 0],
  [4, 1],
  [5, 1],
  [6, 2],
  [7, 2],
])("Dexterity %i gives %i extra attacks, before the three rounds", (dexterity, extra) => {
  expect(headingsOfATurn({ dexterity })).toEqual([
    ...Array(extra).fill("extra attack"),
    "round 1",
    "round 2",
    "round 3",
  ]);
});

test("a defender who wins an extra attack only blocks it, but for a natural 18", () => {
  const { brenna, play } = duel({ brenna: { dexterity: 6 }, ork: {} });
  play({ brenna: MISS, ork: d(17) });
  expect(brenna.wounds).toBe(0);
  play({ brenna: MISS, ork: [6, 6, 6, 1, 2] });
  expect(brenna.wounds).toBe(3);
});

test("with unequal extra attacks, the one-sided round comes first and the shared one is fought normally", () => {
  const { brenna, play } = duel({ brenna: { dexterity: 6 }, ork: { dexterity: 4 } });
  play({ brenna: MISS, ork: d(12) });
  play({ brenna: MISS, ork: [...d(12), 4] });
  expect(brenna.wounds).toBe(4);
});

test("an extra attack involves only the attacker and its target", () => {
  const { brenna, play, bonuses } = duel({ brenna: { dexterity: 4 }, ...several(2, "ork") });
  play({ brenna: MISS, ork1: MISS });
  expect(bonuses(brenna)).toEqual([4]);
});

test.each([
  [1, ["attack", "attack", "attack", "attack"]],
  [-1, ["defend", "attack", "attack"]],
])("a spell or potion can change a turn's attacks by %i", (attacks, expected) => {
  const { brenna, play, standing, step } = lineUp({ brenna: {} }, { ork: {} });
  bewitch(brenna, { attacks });
  const actions = [];
  for (play(); step().kind === "round"; play(MISSES)) actions.push(standing(brenna).action);
  expect(actions).toEqual(expected);
});

test("one who has beaten all its opponents loses the turn's remaining rounds", () => {
  const bench = battle({ brenna: {}, dorrin: {} }, { ork1: { hitPoints: 2 }, ork2: {} });
  bench.play({ brenna: [...d(11), 6], ork1: MISS, dorrin: MISS, ork2: MISS });
  expect([bench.allowed(bench.brenna), bench.hasChoice(bench.brenna)]).toEqual([["wait"], false]);
});

test("when nobody is left in melee the turn ends, and those waiting move in at the next", () => {
  const { brenna, play, heading, facing, told, board } = duel(
    { brenna: {}, ...several(2, "ork", { hitPoints: 2 }) },
    { width: 1 },
  );
  play({ brenna: [...d(11), 6], ork1: MISS });
  expect([heading(), told(), board.round]).toEqual(["Turn 2, positions", ["New Attackers"], 4]);
  play();
  expect(facing(brenna)).toEqual(["ork2"]);
});

test("reinforcements are approaching until the next turn", () => {
  const { brenna, add, play, rank, facing, told } = duel({ brenna: {}, ork: {} });
  const { late } = add({ late: { side: "foes", from: "ork-warrior" } });
  expect(told()).toEqual(["New Attackers"]);
  for (let round = 0; round < 3; round++) play(MISSES);
  expect([rank(late), facing(brenna)]).toEqual(["approaching", ["ork"]]);
  play();
  expect([rank(late), facing(brenna)]).toEqual(["forward", ["ork", "late"]]);
});

test.each([
  ["flee", "fled"],
  ["stand-down", "yielded"],
])("at a turn's start, and only then, a fighter may %s", (action, status) => {
  const { brenna, dorrin, order, play, allowed } = lineUp({ brenna: {}, dorrin: {} }, { ork: {} });
  order(brenna, action);
  play();
  expect([brenna.status, allowed(dorrin)]).toEqual([status, ["attack"]]);
});

test("a fight goes on when the referee has removed a foe in mid-turn", () => {
  const { brenna, board, play, standing } = duel({ brenna: {}, ...several(2, "ork") });
  board.fighters = board.fighters.filter(({ id }) => id !== "ork1");
  expect(standing(brenna).args.target).toBe("ork2");
  play({ brenna: MISS, ork2: MISS });
});

test("an extra attack does not count towards a condition's length", () => {
  const { brenna, play } = duel({ brenna: { dexterity: 4 }, ork: {} });
  brenna.conditions.push({ name: "for a round", through: 1, effect: {} });
  play(MISSES);
  expect(brenna.conditions).toHaveLength(1);
  play(MISSES);
  expect(brenna.conditions).toEqual([]);
});

test("nobody has more than 12 attacks a turn", () => {
  const { brenna, stat } = duel({ brenna: {}, ork: {} });
  bewitch(brenna, { attacks: 10 });
  expect(stat(brenna, "Attacks a turn")).toBe("12");
});

test("the rounds left over when a fight is won are no part of its length", () => {
  const { play, board } = duel({ brenna: {}, ork: { hitPoints: 2 } });
  play({ brenna: [...d(11), 6], ork: MISS });
  expect(board.round).toBe(2);
});

test("a lost turn counts as three rounds, whatever extra attacks are lost with it", () => {
  const { board } = battle({ brenna: { dexterity: 6 } }, {});
  expect(board.round).toBe(1 + 3);
});

test("a foe who changes sides in mid-turn is neither within reach nor a target for shots", () => {
  const { brenna, ork1, describe } = battle({ brenna: {}, dorrin: {} }, several(2, "ork"));
  ork1.side = "party";
  expect(describe(brenna).links).toEqual([]);
});

test("each round of a long approach counts, for none is an extra attack", () => {
  const { play, board } = lineUp({ brenna: {} }, { ork: {} }, { approachRounds: 5 });
  play();
  expect(board.round).toBe(1 + 5);
});
