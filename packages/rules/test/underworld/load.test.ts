import { expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { duelOf, stat } from "../d20/bench.ts";

const duel = duelOf(underworld);

test.each([
  [0, 24],
  [750, 24],
  [751, 18],
  [1000, 18],
  [1001, 12],
  [1500, 12],
  [1501, 6],
  [3000, 6],
  [9000, 6],
])("a load of %i coins allows %i ft a round", (load, feet) => {
  const fight = duel({ hero: { load } });
  expect(stat(fight, fight.hero, "Move")).toBe(`${feet} ft`);
});

test("a load that is not given is the weight of its arms and armour", () => {
  const moves = ["chain", "plate"].map((armor) => duel({ hero: { armor, shield: true } }));
  expect(moves.map((fight) => stat(fight, fight.hero, "Move"))).toEqual(["24 ft", "18 ft"]);
});

test("each copy of a weapon adds to the load", () => {
  const fights = [1, 2].map((count) =>
    duel({ hero: { armor: "chain", shield: true, weapons: ["sword", ...Array(count).fill("spear")] } }),
  );
  expect(fights.map((fight) => stat(fight, fight.hero, "Move"))).toEqual(["24 ft", "18 ft"]);
});

/** Whether the hero carries just so many coins, by a table in which only that load allows any movement. */
function weighs(coins, hero, tables = {}) {
  const movement = [
    { from: 0, movement: 0 },
    { from: coins, movement: 1 },
    { from: coins + 1, movement: 0 },
  ];
  const fight = duel({ hero, tables: { ...tables, movement } });
  return stat(fight, fight.hero, "Move") === "2 ft";
}

test.each([
  [{ weapons: ["dagger"] }, 20],
  [{ weapons: ["sword"], armor: "none" }, 50],
  [{ weapons: ["two-handed-sword"] }, 150],
  [{ weapons: [], shield: true }, 150],
  [{ weapons: [], armor: "leather" }, 250],
  [{ weapons: [], armor: "chain" }, 500],
  [{ weapons: [], armor: "plate" }, 750],
])("%j weighs %i coins", (hero, coins) => expect(weighs(coins, hero)).toBe(true));

test("a weapon that has two grips is weighed once", () => {
  const weapons = { spear: { hands: "either", weight: 50 } };
  expect(weighs(50, { weapons: ["spear"] }, { weapons })).toBe(true);
});

test("armour and shields that the table of weights leaves out weigh nothing", () => {
  expect(weighs(50, { armor: "plate", shield: true }, { armorWeights: { leather: 250 } })).toBe(true);
});
