import { connect } from "@affray/protocol/client";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Fight, say } from "../support/fight.ts";
import { metric, type Node, query, startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode();
});

const sql = (text, values = []) => query(node.env.DATABASE_URL, text, values);

test("a fight on which the rules throw refuses its commands, and harms no other", async () => {
  const [broken, sound] = [await Fight.create(node), await Fight.create(node)];
  await broken.do({ type: "start" });
  const patch = [{ op: "replace", path: "/state", value: null }];
  await sql("insert into entries values ($1, 3, $2, 'server', '\"bug\"', $3, '[]')", [
    broken.id,
    Date.now(),
    JSON.stringify([{ type: "changed", patch }]),
  ]);

  const answer = await broken.request("POST", "/commands", undefined, { id: "1", command: { type: "resolve" } });
  expect(answer.body).toMatchObject({ type: "refused", code: "rules_failed" });
  expect(await broken.log()).toHaveLength(3);
  await sound.do({ type: "start" });
  await sound.do({ type: "resolve" });
  expect(eventsOf(await sound.log(), "began")).toHaveLength(1);
});

test("a seat that a restored backup lacks is shut out, though the log is the same", async () => {
  const fight = await Fight.create(node);
  const { seat, token } = await fight.takeSeat("Ann");
  const socket = await fight.join(token);
  await sql(
    `with lost as (delete from seats where id = $1 returning group_id)
     update groups set seats_version = seats_version - 1 where id = (select group_id from lost)`,
    [seat.id],
  );
  await socket.closed();
  expect(await fight.request("GET", "", token)).toMatchObject({ status: 401 });
  await fight.do(say("Hello"), (await fight.takeSeat("Bob")).token);
});

test("when a next fight is deleted, its group goes back, and on to the one that replaces it", async () => {
  const first = await Fight.create(node);
  const player = connect({ url: node.url, fight: first.id, token: (await first.takeSeat("Ann")).token, WebSocket });
  onTestFinished(() => player.close());
  const arrivesAt = ({ id }) => expect.poll(() => player.state).toMatchObject({ fight: id, status: "live" });
  const mistake = await first.next();
  await arrivesAt(mistake);

  await mistake.request("DELETE", "");
  expect((await first.get()).view.next).toBeUndefined();
  await arrivesAt(first);
  await arrivesAt(await first.next());
});

test("a fight that is deleted from the middle of a group is stepped over", async () => {
  const first = await Fight.create(node);
  const second = await first.next();
  const third = await second.next();
  await second.request("DELETE", "");
  expect((await first.get("?as=public")).view.next).toBe(third.id);
});

test("a next fight that a crash left unnamed is swept, and one that may yet be named is not", async () => {
  const fight = await Fight.create(node);
  for (const [id, createdAt] of [
    ["abandoned", 0],
    ["under way", Date.now()],
  ]) {
    await sql(
      `insert into fights (id, group_id, ruleset, title, seed, created_at, listed)
       select $1, group_id, ruleset, title, seed, $2, false from fights where id = $3`,
      [id, createdAt, fight.id],
    );
  }
  await sql("update fights set created_at = 0 where id = $1", [fight.id]);
  await node.restart();
  await expect.poll(() => sql("select id from fights where not listed")).toEqual([{ id: "under way" }]);
  expect(await fight.get("/group")).toMatchObject([{ id: fight.id }]);
});

test("a read of the log that has failed once is tried afresh", async () => {
  const fight = await Fight.create(node);
  await fight.get();
  await sql("alter table entries rename public_events to mislaid");
  const failed = await fight.request("GET", "/log");
  await sql("alter table entries rename mislaid to public_events");
  expect(failed.status).toBe(500);
  expect(await fight.log()).toHaveLength(1);
});

test("a node that learns at once of a moved seat and a new entry does not send it to the old token", async () => {
  const fight = await Fight.create(node);
  const oldPhone = await fight.join();
  await sql(
    `with moved as (update seats set token_hash = 'another' where id = $1 returning group_id),
          written as (insert into entries values ($2, 2, $3, 'server', '"secret"', '[]', '[]'))
     update groups set seats_version = seats_version + 1 where id = (select group_id from moved)`,
    [oldPhone.welcome.seat.id, fight.id, Date.now()],
  );
  await fight.get("", fight.tokens.spectator);
  expect([await oldPhone.closed(), oldPhone.entries]).toEqual([1008, []]);
});

test("a socket that answers no pings is cut off, and one that does is kept", async () => {
  const fight = await Fight.create(node);
  const [deaf, hearing] = [await fight.join(), await fight.join()];
  deaf.ws.pong = () => {};
  await expect.poll(() => deaf.closeCode, { timeout: 55_000 }).toBe(1006);
  expect(await metric(node, "slow_sockets_total")).toBe(1);
  await hearing.do(say("Still here"));
});
