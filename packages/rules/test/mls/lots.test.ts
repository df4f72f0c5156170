import { keyedDice } from "@affray/protocol/dice";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/encounter/options.ts";
import { RULESETS, simulate } from "../../src/index.ts";
import { Resolution } from "../../src/kit/resolution.ts";
import { mls } from "../../src/rulesets/mls/index.ts";
import { forRandomFights } from "../properties/random.ts";
import { arena, unwrap } from "../support/arena.ts";
import { battle, d, duel, MISS, several } from "./bench.ts";

test.each([
  ["three swordsmen", ["a", "b", "c"], { from: "barbarian-warrior" }, {}],
  ["four pairs", ["a", "b", "c", "d"], { from: "goblin-warrior", count: 2 }, {}],
  ["three archers", ["a", "b", "c"], { from: "goblin-archer" }, { approachRounds: 3 }],
])("%s on as many sides win equally often", (_, sides, line, options) => {
  const runs = 1000;
  const encounter = { ruleset: "mls", options, combatants: sides.map((side) => ({ ...line, side })) };
  const trial = unwrap(simulate(RULESETS, encounter, { runs, seed: "lots" }));
  const fair = (1 - trial.draws / runs) / sides.length;
  const error = Math.sqrt((fair * (1 - fair)) / runs);
  for (const side of sides) expect(Math.abs(trial.sides[side].chance - fair)).toBeLessThan(3.5 * error);
});

test("lots are one secret roll of the referee's, and the lowest take the places", () => {
  const lines = { brenna: { side: "party", sheet: {} }, ...several(3, "ork", { side: "foes", sheet: {} }) };
  const { brenna, play, rolls } = arena(mls, lines, {}, { referee: [50, 90, 70, 20] });
  expect(rolls("Lots")).toMatchObject([{ by: null, secret: true }]);
  play();
  expect(brenna.state.engaged).toEqual(["ork3", "ork2"]);
});

test("a stored fight without lots goes on in listed order", () => {
  const { brenna, board, play, facing } = duel({ brenna: {}, ...several(3, "ork") });
  for (const { state } of board.fighters) delete state.lot;
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork1: MISS, ork2: MISS });
  play();
  expect(facing(brenna)).toEqual(["ork1", "ork2"]);
});

test.each([
  [5, 1],
  [1, 5],
])("wounds of %i and %i in one round are taken lightest first", (first, second) => {
  const { brenna, play, rolls } = battle({ brenna: { hitPoints: 10 } }, several(2, "ork"));
  play({ brenna: [...d(11), /* shock */ 1, 1], ork1: [...d(12), first], ork2: [...d(12), second] });
  expect([brenna.wounds, rolls("Shock Roll").length]).toEqual([6, 1]);
});

const KINDS = ["goblin-warrior", "ork-warrior", "ogre", "troll", "scorpion-giant", "goblin-wolfrider", "ork-archer"];

/** Plays on default orders. Each fighter has dice of its own, so that nothing but the listing differs between calls. */
function outcomeOf(lines, options, lots, seed) {
  const { board } = arena(mls, Object.fromEntries(lines), options);
  const dice = keyedDice(seed);
  const rolled = {};
  const facesOf = ({ by, dice: { sides } }) => {
    rolled[by.id] = (rolled[by.id] ?? 0) + 1;
    return { faces: dice(`${by.id}/${rolled[by.id]}`, sides) };
  };
  const source = { roll: (requests) => requests.map(facesOf), choose: (request) => request.default };
  const scene = new Resolution(rulesOf(mls, options), board, source);
  for (const { id, state } of board.fighters) Object.assign(state, { lot: lots.indexOf(id) + 1, mark: null });
  mls.place(board.fighters, scene);
  for (let step = 0; step < 16; step++) {
    const orders = new Map(board.fighters.map((fighter) => [fighter, mls.defaultOrder(fighter, scene)]));
    mls.resolve(scene, (fighter) => (fighter.status === "fighting" ? orders.get(fighter) : { action: "", args: {} }));
  }
  return Object.fromEntries(board.fighters.map(({ id, wounds, status, state }) => [id, { wounds, status, state }]));
}

test("given the same lots and dice, a fight goes the same way however its lines are listed", () => {
  forRandomFights(60, (chance) => {
    const line = () => ({
      side: chance.pick(["a", "b", "b", "c"]),
      from: chance.pick(KINDS),
      sheet: { dexterity: chance.pick([2, 2, 4]) },
    });
    const lines = Array.from({ length: chance.between(3, 10) }, (_, index) => [`fighter${index}`, line()]);
    const options = { width: chance.pick([0, 0, 2]), approachRounds: chance.pick([0, 2]) };
    const lots = lines.flatMap(([id]) => [id, `${id}Mount`]);
    const seed = chance.seed();
    expect(outcomeOf(lines.toReversed(), options, lots, seed)).toEqual(outcomeOf(lines, options, lots, seed));
  });
});
