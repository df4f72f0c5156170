import { startPostgres, startRedis } from "@affray/infra/testing";
import { expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { http, metric, startNode, startPair } from "../support/nodes.ts";
import { eventsOf, fold, range, Socket } from "../support/socket.ts";

test("play goes on with Redis down, a revoked seat is still shut out, and Redis is taken up again", async () => {
  const redis = await startRedis();
  const { a, b } = await startPair({ REDIS_URL: redis.url });
  const redisIsUp = (up) =>
    expect.poll(() => Promise.all([a, b].map((node) => metric(node, "redis_up")))).toEqual([up, up]);
  const fight = await Fight.create(a);
  const { seat, token } = await fight.playerOf("Brenna");
  const [referee, player] = [await fight.join(), await fight.on(b).join(token)];
  await redisIsUp(1);

  await redis.stop();
  await redisIsUp(0);
  const spectator = await fight.on(b).join(fight.tokens.spectator);
  await referee.do({ type: "start" });
  await player.reach(await referee.do({ type: "resolve" }));
  await referee.reach(await player.do(say("Slow, but here")));
  expect(await http(a, "GET", "/readyz")).toMatchObject({ status: 200 });
  await fight.request("DELETE", `/seats/${seat.id}`);
  expect(await player.closed()).toBe(1008);

  await redis.start();
  // Presence travels through Redis alone, so it shows that the subscriptions are back.
  await expect.poll(() => referee.presence?.spectators).toBe(1);
  await spectator.reach(await referee.do(say("Quick again")));
  expect(spectator.view).toEqual((await fight.get("?as=public")).view);
  expect(a.output()).not.toContain(new URL(redis.url).password);
});

test("a node starts and serves while Redis is down", async () => {
  const redis = await startRedis();
  await redis.stop();
  const fight = await Fight.create(await startNode({ REDIS_URL: redis.url }));
  expect(await (await fight.join()).do(say("Hi"))).toBe(2);
});

test("with Postgres down, commands may be retried, sockets stay open, and nothing unstored is shown", async () => {
  const postgres = await startPostgres();
  const node = await startNode({ DATABASE_URL: postgres.url });
  const fight = await Fight.create(node);
  const socket = await fight.join();

  await postgres.stop();
  expect(await socket.command(say("Anyone?"), "once")).toMatchObject({
    type: "error",
    code: "unavailable",
    retry: true,
  });
  expect(await socket.command({ type: "resolve" })).toMatchObject({ type: "error", code: "unavailable" });
  expect(await fight.request("GET", "")).toMatchObject({ status: 503, body: { code: "unavailable" } });
  expect(await (await Socket.open(node, fight.id)).hello(fight.tokens.referee)).toMatchObject({ retry: true });
  expect(await http(node, "GET", "/readyz")).toMatchObject({ status: 503 });
  expect(await http(node, "GET", "/healthz")).toMatchObject({ status: 200 });
  expect(socket.entries).toEqual([]);

  await postgres.start();
  await expect.poll(() => socket.command(say("Anyone?"), "once")).toMatchObject({ type: "accepted", seq: 2 });
  expect(eventsOf(socket.entries, "said")).toHaveLength(1);
  expect(node.output()).not.toContain(new URL(postgres.url).password);
});

test("a socket that stops reading is cut off, holds up nobody, and resumes with nothing lost", async () => {
  const node = await startNode();
  const fight = await Fight.create(node);
  const stalled = await fight.join();
  stalled.ws.pause();

  // Bringing a horde back is a large entry, so a few of them fill the kernel's buffers and then the server's.
  await fight.do({ type: "add", combatants: [{ from: "ork-warrior", side: "orks", count: 400 }] });
  const targets = (await fight.get()).view.combatants.slice(4).map(({ id }) => id);
  while ((await metric(node, "slow_sockets_total")) === 0) {
    await fight.do({ type: "remove", targets });
    await fight.do({ type: "undo" });
  }
  stalled.ws.resume();
  await stalled.closed();

  const { head, view } = await fight.get();
  const resumed = await fight.join(fight.tokens.referee, { after: stalled.head });
  const entries = [...stalled.entries, ...resumed.entries];
  expect(entries.map(({ seq }) => seq)).toEqual(range(2, head));
  expect(fold(entries, stalled.welcome.view)).toEqual(view);
});
