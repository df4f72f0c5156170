import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS, simulate } from "../src/index.ts";
import { intervalOf, spreadOf } from "../src/simulator/statistics.ts";
import { hero, monster } from "./fight/setting.ts";
import { unwrap } from "./support/arena.ts";

const holmes = (...combatants) => ({ ruleset: "holmes", options: { distance: 5 }, combatants });
const trial = (encounter, settings) => unwrap(simulate(RULESETS, encounter, { runs: 200, seed: "1", ...settings }));

test("the chances agree with those worked out by hand", () => {
  // Brenna strikes first and needs 15 (30%); the ork needs 14 (35%). With 1 hit point each, any hit ends it.
  const { sides, rounds, combatants } = trial(holmes(hero("Brenna", 12, { hp: 1 }), monster("Ork", 9, { hp: 1 })), {
    runs: 20_000,
  });
  const endsInARound = 1 - 0.7 * 0.65;
  expect(sides.party.chance).toBeCloseTo(0.3 / endsInARound, 1.7);
  expect(rounds.mean).toBeCloseTo(1 / endsInARound, 1);
  expect(combatants[0].dies).toBe(sides.foes.chance);
  // Overkill counts: a whole d6, in the runs that the side loses.
  expect(sides.foes.meanDamageTaken).toBeCloseTo(3.5 * sides.party.chance, 1);
});

test("the same seed gives the same result, and another seed another", () => {
  const encounter = holmes(hero("Brenna", 12), monster("Ork", 9, { count: "1d3" }));
  expect(trial(encounter)).toEqual(trial(encounter));
  expect(trial(encounter, { seed: "2" }).sides).not.toEqual(trial(encounter).sides);
});

test("where dice decide the count, each combatant's chance is of the runs that it was in", () => {
  const { combatants } = trial(holmes(hero("Brenna", 12), monster("Ork", 9, { count: "1d2" })));
  expect(combatants.map(({ name, runs }) => [name, runs === 200])).toEqual([
    ["Brenna", true],
    ["Ork 1", true],
    ["Ork 2", false],
  ]);
});

test("a fight that nobody can win is a draw at the round limit", () => {
  const ghost = (side) => monster("Ghost", 9, { side, sheet: { needs: "magic", attacks: [{ damage: "1d6" }] } });
  expect(trial(holmes(ghost("one"), ghost("other")), { runs: 5, rounds: 40 })).toMatchObject({
    draws: 5,
    roundLimit: 40,
    rounds: { mean: 40 },
  });
});

test("hidden combatants fight too", () => {
  expect(
    trial(holmes(hero("Brenna", 12), monster("Ork", 9, { hidden: true }))).sides.party.meanDamageTaken,
  ).toBeGreaterThan(0);
});

test("a trial can be stopped early", () => {
  expect(trial(holmes(hero("Brenna", 12), monster("Ork", 9)), { shouldContinue: (done) => done < 7 }).runs).toBe(7);
});

test("an encounter with one side is refused", () => {
  expect(simulate(RULESETS, holmes(hero("Brenna", 12)), { runs: 1, seed: "1" }).refusal.message).toMatch(
    /all on one side/,
  );
});

test("the interval is Wilson's", () => {
  expect(intervalOf(50, 100)).toEqual({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(intervalOf(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
});

test("the histogram holds every run, with the longest hundredth in its last bar", () => {
  const { histogram, median } = spreadOf(
    new Map([
      [1, 60],
      [2, 30],
      [20, 9],
      [400, 1],
    ]),
  );
  expect([median, histogram.length, histogram[0], histogram.at(-1)]).toEqual([
    1,
    10,
    { from: 1, to: 2, runs: 90 },
    { from: 19, to: 400, runs: 10 },
  ]);
});

const examples = new URL("../../../examples/", import.meta.url);

test.each(readdirSync(examples).filter((file) => file.endsWith(".json")))(
  "the example %s is a fight that gets decided",
  (file) => {
    expect(trial(JSON.parse(readFileSync(new URL(file, examples), "utf8")), { runs: 50 }).draws).toBeLessThan(10);
  },
);
