import { describe, expect, test } from "vitest";
import { ann, referee, Table } from "../support/table.ts";
import { CATALOGUE, forRandomFights, randomAnswer, randomEncounter, randomOrder } from "./random.ts";

const RANDOM_STEPS = 25;

describe.each(CATALOGUE)("random $id fights", (ruleset) => {
  test("take every order that they offer, keep the invariants, and end", () => {
    forRandomFights(25, (chance) => {
      const table = new Table(randomEncounter(chance, ruleset), { seed: chance.seed() });
      table.send(ann, { type: "claim", combatant: table.shown.combatants[0].id });
      table.send(ann, { type: "policy", ask: true }).send(referee, { type: "policy", ask: true });
      table.send(referee, { type: "start" });

      while (table.view.step <= RANDOM_STEPS && !table.view.decided) {
        const before = table.view;
        const from = table.head;
        giveRandomOrders(chance, table);
        table.send(referee, { type: "resolve", step: before.step });
        while (table.view.phase === "questions")
          table.send(referee, randomAnswer(chance, table.prompt(referee).questions[0]));
        expectInvariants(before, table.view, table.log.referee.slice(from).flat());
      }

      table.send(referee, { type: "pace", waitFor: "nobody" });
      while (table.tick()) expect(table.view.step).toBeLessThan(5_000);
      expect(table.view.decided ?? table.view.pace.paused).toBeTruthy();
    });
  });
});

function giveRandomOrders(chance, table) {
  for (const { id, status } of table.view.combatants) {
    if (status !== "fighting") continue;
    const { actions, standing } = table.promptOf(id);
    expect(actions.filter(({ why }) => !why)).not.toEqual([]);
    const { action, args } = chance.oneIn(2) ? randomOrder(chance, actions) : standing;
    table.send(referee, { type: "order", step: table.view.step, combatant: id, action, args });
  }
}

function expectInvariants(before, after, events) {
  const dead = new Set(before.combatants.filter(({ status }) => status === "dead").map(({ id }) => id));
  expect(events.filter(({ type, by }) => type === "rolled" && dead.has(by))).toEqual([]);
  expect(events.filter(({ amount }) => amount !== undefined && !(Number.isInteger(amount) && amount >= 0))).toEqual([]);

  for (const [index, { id, hp, fullHp, status }] of after.combatants.entries()) {
    const healing = events.filter(({ type, combatant }) => type === "healed" && combatant === id);
    expect(hp).toBeLessThanOrEqual(healing.reduce((sum, { amount }) => sum + amount, before.combatants[index].hp));
    expect(hp).toBeLessThanOrEqual(fullHp);
    if (dead.has(id)) expect(status).toBe("dead");
  }
}
