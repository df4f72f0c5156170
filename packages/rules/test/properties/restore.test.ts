import { applyUntrusted } from "@affray/protocol";
import { expect, test } from "vitest";
import { dryRun, RULESETS, validateState } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { referee, stored, Table } from "../support/table.ts";
import { randomCommand } from "./commands.ts";
import { CATALOGUE, forRandomFights, randomEncounter } from "./random.ts";

test.each(CATALOGUE)(
  "whatever a $id fight stores passes as a file from outside, and is restored and tried out unchanged",
  (ruleset) => {
    forRandomFights(3, (chance) => {
      const table = new Table(randomEncounter(chance, ruleset), { seed: chance.seed() });
      for (let count = 0; count < 100; count++) table.attempt(...randomCommand(chance, table, ruleset));
      table.send("server", { type: "restore", shown: {} });
      expect(table.view.dueAt).toBeNull();
      expect(table.view.combatants.filter(({ seat }) => seat)).toEqual([]);

      let state: unknown;
      let view: unknown;
      for (const events of table.log.referee) {
        for (const operation of events.flatMap(({ patch }) => patch ?? []))
          view = unwrap(applyUntrusted(view, operation));
        state = unwrap(validateState(RULESETS, view, state));
      }
      Array.from(dryRun(table.loaded, { seed: table.seed, seq: table.head + 1, now: table.now }));
      expect(view).toEqual(stored(table.view));
    });
  },
);

test.each([
  ["field/left", "3", "state.board.field.left must be a whole number."],
  ["fighters/0/state/engaged", {}, "state.board.fighters[0].state.engaged must be a list."],
  ["fighters/0/state/weapons/0", null, "state.board.fighters[0].state.weapons[0] must be an object."],
  ["fighters/0/state/target", "__proto__", "state.board.fighters[0].state.target must be a combatant's id."],
])("a ruleset's own record is refused if its %s is %j", (path, value, message) => {
  const { view } = new Table({ ruleset: "mls", combatants: [{ from: "dwarf-warrior", side: "party" }] });
  const tampered = unwrap(applyUntrusted(stored(view), { op: "replace", path: `/state/board/${path}`, value }));
  expect(validateState(RULESETS, tampered).refusal).toEqual({ code: "invalid", message, field: message.split(" ")[0] });
});

test.each([
  [undefined, "state.format must be a number."],
  [{ format: "1" }, "state.format must be a number."],
  [{ format: 2 }, "This version cannot read a fight of format 2."],
])("a state of %j is refused", (state, message) => {
  const { view } = new Table({ ruleset: "mls", combatants: [{ from: "dwarf-warrior", side: "party" }] });
  expect(validateState(RULESETS, { ...view, state }).refusal).toEqual({ code: "invalid", message });
});

test("the board that half-played work goes back to is checked too", () => {
  const table = new Table({ ruleset: "mls", combatants: [{ from: "dwarf-warrior", side: "party" }] });
  table.send(referee, { type: "start" }).send(referee, { type: "policy", realDice: true });
  table.send(referee, { type: "damage", targets: [table.view.combatants[0].id], amount: "1d6" });
  const view = stored(table.view);
  view.state.work.rewind.push({ op: "replace", path: "/fighters", value: null });
  expect(validateState(RULESETS, view).refusal.message).toContain("state.board.fighters");
});
