import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS, simulate } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { ann, referee, Table } from "../support/table.ts";

// Her Dexterity and the orc's put it first on any initiative.
const DUEL = {
  ruleset: "adnd2e",
  options: { distance: 5 },
  combatants: [
    { name: "Brenna", side: "party", player: true, sheet: { level: 5, dexterity: 1, hitPoints: 50 } },
    { name: "Orc", side: "foes", sheet: { dexterity: 25, hitPoints: 50 } },
  ],
};

function firstRound(policy) {
  const table = new Table(DUEL);
  table.send(ann, { type: "claim", combatant: table.id("Brenna") }).send(ann, { type: "policy", ...policy });
  return table.send(referee, { type: "start" }).send(referee, { type: "resolve", step: 1 });
}

const attacksIn = (table) => table.log.referee.flat().filter(({ rule }) => rule === "Attack");

test("a parry is offered before the attacker's roll exists", () => {
  const table = firstRound({ topics: { parry: "ask" } });
  const [question] = table.prompt(ann).questions;
  expect([question.text, attacksIn(table)]).toEqual(["Orc attacks Brenna. Does Brenna parry?", []]);
  table.send(ann, { type: "answer", question: question.id, choice: "parry" });
  expect(attacksIn(table).map(({ modifiers }) => modifiers)).toEqual([[{ reason: "parry", value: -3 }]]);
});

test.each([
  ["parry", 1],
  ["decline", 2],
])("a standing policy of %s asks nothing", (parry, attacks) => {
  const table = firstRound({ ask: true, topics: { parry } });
  expect([table.view.step, attacksIn(table).length]).toEqual([2, attacks]);
});

test("everyone with real dice is asked for initiative at once", () => {
  const table = new Table(DUEL).send(referee, { type: "policy", realDice: true });
  table.send(referee, { type: "start" }).send(referee, { type: "resolve", step: 1 });
  expect(table.prompt(referee).questions.map(({ rule }) => rule)).toEqual(["Initiative", "Initiative"]);
});

test.each(["the-tavern-brawl", "the-cavalry-charge"])("%s always ends, and either side can win it", (name) => {
  const encounter = JSON.parse(readFileSync(new URL(`../../../../examples/${name}.json`, import.meta.url), "utf8"));
  const { draws, sides } = unwrap(simulate(RULESETS, encounter, { runs: 60, seed: "examples" }));
  expect(draws).toBe(0);
  for (const { wins } of Object.values(sides)) expect(wins).toBeGreaterThan(5);
});

test("a shield that the referee changes for another is whole again, and no other edit mends it", () => {
  const table = firstRound({ topics: { interpose: "interpose" } });
  const combatant = table.id("Brenna");
  const edit = (sheet) => table.send(referee, { type: "edit", combatant, sheet });
  const shield = () => table.find("Brenna").stats.find(({ label }) => label === "Shield").value;
  edit({ shield: "medium" });
  table.send(referee, { type: "resolve" }, { dice: (_, sides) => sides.map((size) => (size === 20 ? 19 : 3)) });
  edit({ shield: true, strength: 12 });
  expect(shield()).toBe("medium, 4 of 7 hit points");
  edit({ shield: "tower" });
  expect(shield()).toBe("tower, 10 of 10 hit points");
});
