import { applyForeign } from "@affray/protocol";
import { expect, test } from "vitest";
import { inspectForeign } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { stored, Table } from "../support/table.ts";
import { randomCommand } from "./commands.ts";
import { forRandomFights, RULESETS, randomEncounter } from "./random.ts";

test.each(RULESETS)("whatever a $id fight stores passes as a file from outside, and can be restored", (ruleset) => {
  forRandomFights(3, (chance) => {
    const table = new Table(randomEncounter(chance, ruleset), { seed: chance.seed() });
    for (let count = 0; count < 100; count++) table.attempt(...randomCommand(chance, table, ruleset));
    table.send("server", { type: "restore", shown: {} });
    expect(table.view.dueAt).toBeNull();
    expect(table.view.combatants.filter(({ seat }) => seat)).toEqual([]);

    const inspected = new WeakSet();
    let view: unknown;
    for (const events of table.log.referee) {
      for (const operation of events.flatMap(({ patch }) => patch ?? [])) view = unwrap(applyForeign(view, operation));
      unwrap(inspectForeign(view, inspected));
    }
    expect(view).toEqual(stored(table.view));
  });
});
