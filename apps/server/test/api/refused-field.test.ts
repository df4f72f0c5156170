import { api } from "@affray/protocol/client";
import { beforeAll, expect, test } from "vitest";
import { Fight, idOf, SKIRMISH } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode({ AFFRAY_RATE_LIMITS: "off" });
});

const naming = (field) => ({ code: "invalid", field, message: expect.stringContaining(field) });

test("a refused command carries its field over HTTP and a socket, and again when it is resent", async () => {
  const fight = await Fight.create(node);
  const [referee, socket] = [api({ url: node.url, token: fight.tokens.referee }), await fight.join()];
  const combatant = idOf((await fight.get()).view, "Dorn");
  for (const [field, command] of Object.entries({
    "command.alias": { type: "rename", combatant, alias: " " },
    "command.hp": { type: "edit", combatant, hp: 901 },
    "command.amount": { type: "damage", targets: [combatant], amount: "1d0" },
    "command.sheet.hitPoints": { type: "edit", combatant, sheet: { hitPoints: "many" } },
    "command.topics": { type: "policy", topics: { dancing: "ask" } },
  })) {
    expect((await referee.command(fight.id, command, field)).refusal).toEqual(naming(field));
    expect(await socket.ask({ type: "command", id: field, command })).toMatchObject(naming(field));
  }
});

test.each([
  ["from", { from: "nobody" }],
  ["count", { count: "1d0" }],
  ["wounds", { hp: 3, wounds: 3 }],
  ["sheet.weapon", { sheet: { weapon: "spoon" } }],
])("a line with a bad `%s` is refused with that field", async (name, change) => {
  const encounter = { ruleset: "holmes", combatants: [{ from: "fighter", side: "party", ...change }] };
  const { refusal } = await api({ url: node.url }).createFight(encounter);
  expect(refusal).toEqual(naming(`encounter.combatants[0].${name}`));
});

test("an import keeps the field of the refusal that it quotes", async () => {
  const { refusal } = await api({ url: node.url }).import(new Blob([JSON.stringify(SKIRMISH)]), "holmes");
  expect(refusal).toEqual(naming("encounter.combatants[0].from"));
});
