import { freshDatabase, Relay, redisUrl } from "@affray/infra/testing";
import { afterEach, beforeAll, expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { http, metric, type Node, query, startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

// Node `a` reaches Postgres and Redis through relays, and node `b` directly.
let a: Node;
let b: Node;
let toPostgres: Relay;
let toRedis: Relay;
beforeAll(async () => {
  const direct = { DATABASE_URL: await freshDatabase(), REDIS_URL: redisUrl() };
  [toPostgres, toRedis] = await Promise.all([Relay.to(direct.DATABASE_URL), Relay.to(direct.REDIS_URL)]);
  [a, b] = await Promise.all([startNode({ DATABASE_URL: toPostgres.url, REDIS_URL: toRedis.url }), startNode(direct)]);
});
afterEach(() => {
  for (const relay of [toPostgres, toRedis]) relay.heal();
  a.signal("SIGCONT");
});

const UNKNOWN = { type: "error", code: "unavailable", retry: true };
const resend = (socket, command, id) => socket.ask({ type: "command", id, command, resent: true });
const linesIn = (entries) => eventsOf(entries, "said").map(({ text }) => text);

test("a connection cut between commit and reply leaves the outcome unknown, and a repeat finds it", async () => {
  const fight = await Fight.create(b);
  const [sender, other] = [await fight.on(a).join(), await fight.join(fight.tokens.spectator)];
  const cut = toPostgres.cutAfterCommit("the-start");
  expect(await sender.command({ type: "start" }, "the-start")).toMatchObject(UNKNOWN);
  await cut;

  // Nobody published the entry, and by now a second start would be refused.
  await other.reach(2);
  expect(await resend(sender, { type: "start" }, "the-start")).toMatchObject({ type: "accepted", seq: 2 });
  expect(await fight.log()).toHaveLength(2);
});

test("an insert that arrives after its command was sent again does not double it", async () => {
  const fight = await Fight.create(b);
  const socket = await fight.on(a).join();
  const kept = toPostgres.cutAndKeep("Only once");
  expect(await socket.command(say("Only once"), "1")).toMatchObject(UNKNOWN);
  await fight.do(say("Between"));
  expect(await resend(socket, say("Only once"), "1")).toMatchObject({ type: "accepted", seq: 3 });
  await (await kept)();
  expect(linesIn(await fight.log())).toEqual(["Between", "Only once"]);
});

test("an insert that arrives after its repeat was refused stores nothing", async () => {
  const fight = await Fight.create(b);
  const socket = await fight.on(a).join();
  const kept = toPostgres.cutAndKeep("late-start");
  expect(await socket.command({ type: "start" }, "late-start")).toMatchObject(UNKNOWN);
  await fight.do({ type: "start" });
  expect(await socket.command({ type: "start" }, "late-start")).toMatchObject({ type: "refused" });
  await (await kept)();
  expect(await fight.log()).toHaveLength(2);
});

test("a copy that waited in a paused node cannot land once its resend has been refused", async () => {
  const fight = await Fight.create(b);
  const [first, second] = [await fight.on(a).join(), await fight.join()];
  a.signal("SIGSTOP");
  const lateAnswer = first.command({ type: "resolve" }, "1");
  const refusal = await resend(second, { type: "resolve" }, "1");
  expect(refusal).toMatchObject({ type: "refused", code: "not_now" });

  await second.do({ type: "start" });
  a.signal("SIGCONT");
  expect(await lateAnswer).toEqual(refusal);
  expect(await fight.log()).toHaveLength(2);
});

test("a withdrawn command stands if it had arrived, and otherwise never lands", async () => {
  const fight = await Fight.create(b);
  const [first, second] = [await fight.on(a).join(), await fight.join()];
  const withdraw = (command, id) => second.ask({ type: "command", id, command, withdrawn: true });
  const arrived = await first.command(say("Arrived"), "1");
  expect(await withdraw(say("Arrived"), "1")).toEqual(arrived);

  a.signal("SIGSTOP");
  const lateAnswer = first.command(say("Held up"), "2");
  const refusal = await withdraw(say("Held up"), "2");
  expect(refusal).toMatchObject({ type: "refused", code: "stale" });
  a.signal("SIGCONT");
  expect(await lateAnswer).toEqual(refusal);
  expect(linesIn(await fight.log())).toEqual(["Arrived"]);
});

test("with Postgres stalled, commands may be retried, sockets stay open, and nothing unstored is shown", async () => {
  const fight = await Fight.create(b);
  const socket = await fight.on(a).join();
  toPostgres.stall();
  const [answer, readiness] = await Promise.all([socket.command(say("Anyone?"), "1"), http(a, "GET", "/readyz")]);
  expect([answer, readiness]).toMatchObject([UNKNOWN, { status: 503 }]);
  expect(socket.entries).toEqual([]);

  toPostgres.heal();
  await expect.poll(() => resend(socket, say("Anyone?"), "1")).toMatchObject({ type: "accepted", seq: 2 });
  expect(linesIn(socket.entries)).toEqual(["Anyone?"]);
  expect(await http(a, "GET", "/readyz")).toMatchObject({ status: 200 });
});

test("with Redis stalled, play goes on across nodes, and Redis is taken up again", async () => {
  const fight = await Fight.create(b);
  const [near, far] = [await fight.on(a).join(), await fight.join()];
  toRedis.stall();
  await far.reach(await near.do({ type: "start" }));
  await expect.poll(() => metric(a, "redis_up")).toBe(0);
  await near.reach(await far.do({ type: "resolve" }));

  toRedis.heal();
  // Presence travels through Redis alone.
  await fight.join(fight.tokens.spectator);
  await expect.poll(() => near.presence.spectators).toBe(1);
  expect(near.view).toEqual(far.view);
});

test("a round whose publish is lost reaches the other node, though no entry follows it", async () => {
  const fight = await Fight.create(b);
  await fight.do({ type: "start" });
  const [referee, spectator] = [await fight.on(a).join(), await fight.join(fight.tokens.spectator)];
  // Node a is publishing once its referee shows on the other.
  await expect.poll(() => spectator.presence.seats[0].online).toBe(true);
  const lost = toRedis.losePublish(`affray:fight:${fight.id}`, '"type":"entry"');
  const seq = await referee.do({ type: "resolve" });
  await lost;
  await spectator.reach(seq);
});

test("a node does not graft the entries of a restored log onto its old copy", async () => {
  const fight = await Fight.create(b);
  const watcher = await fight.on(a).join();
  await watcher.do(say("Lost with the disk"));
  // From here, node a can learn of the log only through Redis, and only of entry 3.
  toPostgres.stall();
  await query(b.env.DATABASE_URL, "delete from entries where fight_id = $1 and seq > 1", [fight.id]);
  await fight.do({ type: "start" });
  await fight.do({ type: "resolve" });
  toPostgres.heal();

  await watcher.closed();
  expect(watcher.head).toBe(2);
  expect(await fight.on(a).get()).toEqual(await fight.get());
});
