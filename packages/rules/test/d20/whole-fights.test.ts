import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS, simulate } from "../../src/index.ts";
import { referee, Table } from "../support/table.ts";

const EXAMPLES = ["the-barrow", "the-gatehouse", "the-wight-in-the-crypt"];
const example = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../examples/${name}.json`, import.meta.url), "utf8"));

function started(ruleset, combatants) {
  return new Table({ ruleset, options: { distance: 5 }, combatants }).send(referee, { type: "start" });
}

test.each(EXAMPLES)("%s is a fight that either side can win", (name) => {
  const { sides } = simulate(RULESETS, example(name), { runs: 200, seed: "1" }).value;
  for (const { wins } of Object.values(sides)) expect(wins).toBeGreaterThan(10);
});

test.each(["holmes", "thranconia", "underworld"])("%s gives no edge to the side that is listed first", (ruleset) => {
  const combatants = ["first", "second"].map((side) => ({ from: "fighter", count: 2, side }));
  const { sides } = simulate(
    RULESETS,
    { ruleset, options: { distance: 40 }, combatants },
    { runs: 1_000, seed: "1" },
  ).value;
  expect(Math.abs(sides.first.wins - sides.second.wins)).toBeLessThan(100);
});

test.each(["holmes", "thranconia", "underworld"])(
  "in %s, nothing that players hear names a disguised wight or its touch",
  (ruleset) => {
    const table = started(ruleset, [
      { from: "fighter", side: "party", player: true, sheet: { level: 9 } },
      { from: "wight", side: "crypt", alias: "Old man" },
    ]);
    while (!table.view.decided) table.send(referee, { type: "resolve" });
    expect(JSON.stringify(table.log.public)).toContain("loses a level");
    expect(JSON.stringify(table.log.public)).not.toMatch(/wight|touch|undead|silver/i);
  },
);

test("a standing order repeats the attack, and not the potion that went with it", () => {
  const table = started("holmes", [
    { from: "fighter", side: "party", hp: 90, sheet: { potions: ["healing", "healing"] } },
    { from: "orc", side: "orcs", hp: 90 },
  ]);
  const combatant = table.id("Fighter");
  table.send(referee, {
    type: "order",
    step: 1,
    combatant,
    action: "attack",
    args: { weapon: "dagger", drink: "healing" },
  });
  table.send(referee, { type: "resolve" });
  expect(table.promptOf(combatant).standing.args).toEqual({ target: table.id("Orc"), weapon: "dagger" });
});

test("one whom the referee puts down instead of dead does not die of being healed", () => {
  const table = started("holmes", [
    { from: "fighter", side: "party" },
    { from: "orc", side: "orcs" },
  ]);
  const combatant = table.id("Fighter");
  table.send(referee, { type: "edit", combatant, hp: -3, status: "down" });
  table.send(referee, { type: "heal", targets: [combatant], amount: 1 });
  expect(table.find("Fighter")).toMatchObject({ status: "down", hp: -2 });
});

test.each(["holmes", "thranconia", "underworld", "adnd2e"])(
  "in %s, a creature whose hit points are edited to 0 is dead, unless the edit says otherwise",
  (ruleset) => {
    const table = started(ruleset, [
      { name: "Hero", side: "party", sheet: { class: "fighter" } },
      { name: "Orc", side: "orcs", sheet: { hitDice: "1" } },
    ]);
    const combatant = table.id("Orc");
    table.send(referee, { type: "edit", combatant, hp: 0, status: "fighting" });
    expect(table.find("Orc").status).toBe("fighting");
    table.send(referee, { type: "edit", combatant, hp: 0 });
    expect(table.find("Orc").status).toBe("dead");
  },
);

test("a mount that is brought back after its rider has walked on is no longer ridden", () => {
  const combatants = [
    { from: "fighter", name: "Aldric", side: "party", mount: { name: "Dapple", sheet: { hitDice: "2" } } },
    { from: "orc", side: "foes" },
  ];
  const table = new Table({ ruleset: "holmes", options: { distance: 400 }, combatants }).send(referee, {
    type: "start",
  });
  const setMount = (status) => table.send(referee, { type: "edit", combatant: table.id("Dapple"), status });
  const rides = () => table.find("Aldric").links.some(({ kind }) => kind === "rides");
  setMount("down");
  setMount("fighting");
  expect(rides()).toBe(true);
  setMount("down").send(referee, { type: "resolve" });
  setMount("fighting");
  expect(rides()).toBe(false);
});
