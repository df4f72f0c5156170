import { LIMITS } from "@affray/protocol";
import { connect } from "@affray/protocol/client";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { TokenBucket } from "../../src/limits/bucket.ts";
import { Throttle } from "../../src/limits/throttle.ts";
import { createMetrics } from "../../src/metrics.ts";
import { Fight, say } from "../support/fight.ts";
import { metric, type Node, startNode } from "../support/nodes.ts";
import { eventsOf, range } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode({ AFFRAY_RATE_LIMITS: "on" });
});

const command = (id) => ({ type: "command", id: `${id}`, command: say(`line ${id}`) });
const answersOn = (socket) => socket.messages.filter(({ type, id }) => id !== undefined || type === "error");

/** Spends a seat's allowance on commands that cost the server nothing. Gives the first that was too many. */
async function exhaust(socket) {
  const answers = await socket.volley(LIMITS.messageBurst - 100, { type: "none" });
  return answers.find(({ type }) => type === "error");
}

test("a bucket gives its burst at once, then its rate, and saves up no more than the burst", () => {
  const bucket = new TokenBucket(30, 10);
  const takenAt = (now) => range(1, 100).filter(() => bucket.take(now)).length;
  expect([0.1, 0.1, 1_000.1, 1_500.1, 3_600_000.1].map(takenAt)).toEqual([30, 0, 10, 5, 30]);
});

test("a seat's commands wait for each other and not for another seat's, and only so many may wait", async () => {
  const throttle = new Throttle(true, createMetrics());
  const begun = [];
  const send = (id) => throttle.command({ id }, () => new Promise(() => begun.push(id)));
  for (const _ of range(1, LIMITS.commandBurst)) send("flooder");
  send("referee");
  await expect.poll(() => begun).toEqual(["flooder", "referee"]);
  expect(() => send("flooder")).toThrow(/commands a second/);
});

test("a bot that plays a whole burst, one command at a time, is never held up", async () => {
  const socket = await (await Fight.create(node)).join();
  for (const line of range(1, LIMITS.commandBurst)) expect(await socket.do(say("Go"))).toBe(line + 1);
});

test("one command too many is an error to retry, never a refusal, even if it was accepted before", async () => {
  const socket = await (await Fight.create(node)).join();
  const seq = await socket.do(say("First"), "first");
  expect(await exhaust(socket)).toMatchObject({
    code: "rate_limited",
    retry: true,
    message: expect.stringMatching(/a second/),
  });

  const repeats = await socket.volley(50, say("First"), "first");
  expect(repeats.filter(({ type }) => type === "refused")).toEqual([]);
  await expect.poll(() => socket.command(say("First"), "first")).toEqual({ type: "accepted", id: "first", seq });
  expect(await metric(node, 'rate_limited_total\\{limit="commandsPerSecond"\\}')).toBeGreaterThan(0);
});

test("over HTTP it is a 429 that is no refusal, from the allowance that the seat's sockets share", async () => {
  const fight = await Fight.create(node);
  const socket = await fight.join();
  for (const id of range(1, 5_000)) socket.send({ ...command(id), command: {} });
  await expect
    .poll(async () => {
      const { status, body } = await fight.request("POST", "/commands", undefined, { id: "a", command: {} });
      return { status, body };
    })
    .toEqual({ status: 429, body: { code: "rate_limited", message: expect.any(String) } });
});

test("the client library slows down, and every command is stored once, in order", async () => {
  const fight = await Fight.create(node);
  const client = connect({ url: node.url, fight: fight.id, token: fight.tokens.referee, WebSocket });
  onTestFinished(() => client.close());
  await expect.poll(() => client.state.status).toBe("live");
  await exhaust(await fight.join());

  const lines = range(1, 60).map((line) => `line ${line}`);
  const answers = await Promise.all(lines.map((line) => client.send(say(line))));
  expect(answers.filter(({ type }) => type !== "accepted")).toEqual([]);
  expect(eventsOf(await fight.log(), "said").map(({ text }) => text)).toEqual(lines);
});

test("under one seat's flood, another fight plays on, and the referee acts and ends the fight", async () => {
  const [fight, other] = [await Fight.create(node), await Fight.create(node)];
  const { token } = await fight.takeSeat("Flooder");
  const [referee, neighbour] = [await fight.join(), await other.join()];
  const hoses = await Promise.all(range(1, 8).map(() => fight.join(token)));
  const each = 3_000;
  for (const [hose, socket] of hoses.entries()) for (const id of range(1, each)) socket.send(command(`${hose}-${id}`));
  await referee.reach(5);

  const steps = [{ type: "start" }, { type: "resolve" }, { type: "resolve" }, say("Enough"), { type: "end" }];
  const [seqs, elsewhere] = await Promise.all(
    [referee, neighbour].map((socket) => Promise.all(steps.map((step) => socket.do(step)))),
  );
  expect(elsewhere).toEqual(range(2, 6));
  // The flood gets one entry between two of the referee's, or two if its next was ready first.
  expect(seqs.at(-1) - seqs[0]).toBeLessThanOrEqual(3 * (steps.length - 1));
  expect(hoses.flatMap(answersOn).length).toBeLessThan((hoses.length * each) / 2);
  expect((await fight.get()).view.phase).toBe("ended");
});

test("a flood of nonsense is read slowly, so that a fight is played before it is through", async () => {
  const fight = await Fight.create(node);
  const [referee, spectator] = [await fight.join(), await fight.join(fight.tokens.spectator)];
  for (const _ of range(1, 12 * LIMITS.messageBurst)) spectator.send("{");
  await expect.poll(() => answersOn(spectator).length).toBeGreaterThan(LIMITS.messageBurst);
  for (const type of ["start", "resolve", "end"]) await referee.do({ type });
  expect(answersOn(spectator).length).toBeLessThan(10 * LIMITS.messageBurst);
});
