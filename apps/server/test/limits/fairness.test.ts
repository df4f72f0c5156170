import { LIMITS } from "@affray/protocol";
import { beforeAll, expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { metric, type Node, SMALL_HEAP, startNode } from "../support/nodes.ts";
import { fold, range } from "../support/socket.ts";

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
