import { expect, test } from "vitest";
import { Fight, SKIRMISH } from "../support/fight.ts";
import { startNode } from "../support/nodes.ts";
import { eventsOf, range } from "../support/socket.ts";

test("a creature behind an alias is named in no byte that a player gets: live, after a restart, or in the replay", async () => {
  const node = await startNode();
  const stranger = { from: "ork-warrior", name: "Grishnak", alias: "Old man", side: "strangers", hp: 900 };
  const fight = await Fight.create(node, { ruleset: "mls", combatants: [SKIRMISH.combatants[0], stranger] });
  const { token, combatant } = await fight.playerOf("Brenna");
  const sockets = [await fight.join(token), await fight.join(fight.tokens.spectator)];
  const bodies = [];
  const read = async (path) => bodies.push((await fight.request("GET", path, token)).text);

  await fight.do({ type: "policy", ask: true, realDice: true }, token);
  await fight.do({ type: "start" });
  const foe = (await fight.get()).view.combatants.find(({ id }) => id !== combatant).id;
  async function playOn() {
    for (const _ of range(1, 12)) {
      const [question] = (await fight.get("/prompt")).questions;
      await fight.do(question ? { type: "answer", question: question.id } : { type: "resolve" });
      for (const path of ["", "/prompt", "/group", `/combatants/${combatant}`, `/combatants/${foe}`]) await read(path);
    }
  }

  await playOn();
  await node.restart();
  sockets.push(await fight.join(token));
  await playOn();
  await fight.do({ type: "undo" });
  await fight.do({ type: "damage", targets: [foe], amount: 2000 });
  const head = await fight.do({ type: "end" });
  const replay = await fight.join(token, { after: 0 });
  for (const path of ["/log", ...range(1, head).map((seq) => `?at=${seq}`)]) await read(path);

  const everything = [...bodies, ...[...sockets, replay].flatMap(({ frames }) => frames)].join("\n");
  expect(eventsOf(replay.entries, "rolled").some(({ text }) => text.includes("Old man"))).toBe(true);
  expect(everything).not.toMatch(/grishnak|\bork\b/i);
  expect(JSON.stringify(await fight.log())).toContain("Grishnak");
});
