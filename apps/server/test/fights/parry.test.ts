import { expect, test } from "vitest";
import { Fight } from "../support/fight.ts";
import { startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

// Her Dexterity and the orc's put it first on any initiative.
const DUEL = {
  ruleset: "adnd2e",
  options: { distance: 5 },
  combatants: [
    { name: "Brenna", side: "party", player: true, sheet: { class: "fighter", level: 5, dexterity: 1 } },
    { name: "Orc", side: "foes", sheet: { dexterity: 25 } },
  ],
};

test("a parry question survives kill -9, and its answer counts against the attack that was waiting", async () => {
  const node = await startNode();
  const fight = await Fight.create(node, DUEL);
  const { token } = await fight.playerOf("Brenna");
  await fight.do({ type: "policy", topics: { parry: "ask" } }, token);
  await fight.do({ type: "start" });
  await fight.do({ type: "resolve", step: 1 });
  const { questions } = await fight.get("/prompt", token);
  const before = await fight.log();
  expect(questions).toMatchObject([{ type: "choice", rule: "Parrying" }]);
  expect(eventsOf(before, "rolled").map(({ rule }) => rule)).toEqual(["Lots", "Initiative", "Initiative"]);

  await node.kill();
  await node.restart();

  expect((await fight.get("/prompt", token)).questions).toEqual(questions);
  await fight.do({ type: "answer", question: questions[0].id, choice: "parry" }, token);
  const after = await fight.log();
  expect(after.slice(0, before.length)).toEqual(before);
  expect(eventsOf(after, "rolled").filter(({ rule }) => rule === "Attack")).toMatchObject([
    { modifiers: [{ reason: "parry", value: -3 }] },
  ]);
  expect((await fight.get()).view).toMatchObject({ phase: "orders", step: 2 });
});
