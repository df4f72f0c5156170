import { Relay, redisUrl } from "@affray/infra/testing";
import { beforeAll, expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";

// A socket gets no entry that was decided after it lost its seat, however late its node hears of the loss.

let near: Node;
beforeAll(async () => {
  near = await startNode({ REDIS_URL: redisUrl() });
});

async function moveReferee(fight, { welcome }) {
  return (await fight.post(`/seats/${welcome.seat.id}/token`)).token;
}

test("not through Redis, while its node is cut off from Postgres", async () => {
  const toPostgres = await Relay.to(near.env.DATABASE_URL);
  const far = await startNode({ ...near.env, DATABASE_URL: toPostgres.url });
  const fight = await Fight.create(near);
  const old = await fight.on(far).join();
  await old.reach(await fight.do(say("Before")));

  toPostgres.stall();
  const token = await moveReferee(fight, old);
  await fight.do({ type: "add", combatants: [{ from: "troll", side: "orks", hidden: true }] }, token);
  await fight.get("", token);
  toPostgres.heal();
  await old.closed();
  expect(old.frames.join()).not.toContain("Troll");
});

test("nor when its own node stores the entry, having heard nothing", async () => {
  const deaf = await startNode({ DATABASE_URL: near.env.DATABASE_URL });
  const fight = await Fight.create(near);
  const player = await fight.on(deaf).join((await fight.takeSeat("Ann")).token);
  const old = await fight.on(deaf).join();

  await moveReferee(fight, old);
  const seq = await player.do(say("After"));
  expect(player.head).toBe(seq);
  await old.closed();
  expect(old.entries).toEqual([]);
});
