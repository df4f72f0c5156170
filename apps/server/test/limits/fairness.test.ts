import { LIMITS } from "@affray/protocol";
import { beforeAll, expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { metric, type Node, SMALL_HEAP, startNode } from "../support/nodes.ts";
import { fold, range, Socket } from "../support/socket.ts";

const army = (from, side) => ({ from, side, count: LIMITS.combatants / 2, hp: LIMITS.hitPoints });
const BATTLE = { ruleset: "mls", combatants: [army("dwarf-warrior", "dwarves"), army("ork-warrior", "orks")] };
const HEAD = 24;

let node: Node;
let battle: Fight;
beforeAll(async () => {
  node = await startNode({ AFFRAY_RATE_LIMITS: "on", ...SMALL_HEAP });
  battle = await Fight.create(node, BATTLE);
  await battle.do({ type: "start" });
  for (const _ of range(3, HEAD)) await battle.do({ type: "resolve" });
}, 180_000);

const read = (at) => battle.request("GET", `?at=${at}`, battle.tokens.spectator);

test("fifty equal reads of a battle's past share one read of a few entries, and give the fold of its log", async () => {
  const before = await metric(node, "entries_read_total");
  const answers = await Promise.all(range(1, 50).map(() => read(HEAD - 1)));
  expect((await metric(node, "entries_read_total")) - before).toBeLessThan(HEAD / 2);
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(answers[0].body.view).toEqual(fold((await battle.log(battle.tokens.spectator)).slice(0, HEAD - 1)));
});

test("a flood of different reads waits its turns within a small heap, while both tables play on", async () => {
  const table = await (await Fight.create(node)).join();
  let answered = 0;
  const flood = range(1, LIMITS.readsPerSeat + 10).map(async (index) => {
    const { status } = await read(1 + (index % (HEAD - 1)));
    if (status === 200) answered++;
    return status;
  });
  await expect.poll(() => metric(node, 'rate_limited_total{limit="readsPerSeat"}')).toBeGreaterThan(0);

  for (const line of range(1, 5)) await table.do(say(`line ${line}`));
  await battle.do({ type: "undo", to: HEAD - 2 });
  expect(answered).toBeLessThan(LIMITS.readsPerSeat);
  expect(new Set(await Promise.all(flood))).toEqual(new Set([200, 429]));
  expect((await read(2)).status).toBe(200);
}, 180_000);

test("a spectator who replays a battle from its start catches up while it plays itself, and SIGTERM answers its referee", async () => {
  const table = await (await Fight.create(node)).join();
  await table.do(say("A small table is at play"));
  const referee = await battle.join();
  await referee.do({ type: "pace", waitFor: "nobody", secondsPerStep: 0 });
  const late = await Socket.open(node, battle.id);
  // The prompt follows the last entry of the replay.
  expect(await late.hello(battle.tokens.spectator, { after: 0 })).toMatchObject({ type: "prompt" });
  expect(late.head).toBeGreaterThan(HEAD);

  // By the time that the table is answered, the node has read the referee's command.
  const answer = referee.command(say("Last words"));
  await table.do(say("Good night"));
  const exit = node.stop();
  expect(await answer).toMatchObject({ type: "accepted" });
  expect(await exit).toBe(0);
}, 180_000);
