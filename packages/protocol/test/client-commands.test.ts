import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../src/client/index.ts";
import { scriptedServer } from "./support/scripted-server.ts";

const say = (text) => ({ type: "say", text });

test("commands wait for the welcome, go in order, and each gets its own answer", async () => {
  const { client, admit } = await scriptedServer();
  const answers = Promise.all([client.send(say("one")), client.send(say("two"))]);
  const peer = await admit();
  const one = await peer.next();
  const accepted = { type: "accepted", id: one.id, seq: 2 };
  peer.say(accepted);
  const two = await peer.next();
  const refused = { type: "refused", id: two.id, code: "stale", message: "Too late." };
  peer.say(refused);
  expect([one.command, two.command]).toEqual([say("one"), say("two")]);
  expect(await answers).toEqual([accepted, refused]);
});

test("after a lost socket, only the unanswered command is sent again, under the same id", async () => {
  const { client, admit, until } = await scriptedServer();
  const first = await admit();
  const [answered, unanswered] = [client.send(say("one")), client.send(say("two"))];
  first.say({ type: "accepted", id: (await first.next()).id, seq: 2 });
  const sent = await first.next();
  await answered;
  first.socket.terminate();
  await until(({ status }) => status === "offline");

  const second = await admit();
  expect(await second.next()).toEqual({ ...sent, resent: true });
  second.say({ type: "accepted", id: sent.id, seq: 3 });
  expect((await unanswered).seq).toBe(3);
});

test("a command whose outcome is unknown is sent again on the same socket, before any later one", async () => {
  const { client, admit } = await scriptedServer();
  const peer = await admit();
  const answer = client.send(say("hello"));
  client.send(say("on second thoughts"));
  const sent = await peer.next();
  peer.say({ type: "error", id: sent.id, code: "unavailable", message: "No database.", retry: true });
  expect(await peer.next()).toEqual({ ...sent, resent: true });
  expect(client.state.delayed).toEqual({ code: "unavailable", message: "No database." });
  peer.say({ type: "accepted", id: sent.id, seq: 2 });
  expect((await answer).type).toBe("accepted");
  expect(client.state.delayed).toBeUndefined();
});

test("a command's final error leaves its outcome unknown, and the connection goes on", async () => {
  const { client, admit } = await scriptedServer();
  const peer = await admit();
  const answer = client.send(say(""));
  const { id } = await peer.next();
  peer.say({ type: "error", id, code: "invalid", message: "Blank.", retry: false });
  expect(await answer).toEqual({ type: "unknown", id, code: "invalid", message: "Blank." });
  expect(client.state.status).toBe("live");
});

test("a command too large for a frame, counted in bytes, is refused unsent", async () => {
  const { client, admit } = await scriptedServer();
  const peer = await admit();
  expect((await client.send(say("é".repeat(LIMITS.socketMessageBytes / 2)))).code).toBe("too_large");
  client.send(say("short"));
  expect((await peer.next()).command).toEqual(say("short"));
});

test("closing leaves no command waiting, and refuses only those that were never sent", async () => {
  const { client, admit } = await scriptedServer();
  await admit();
  const before = [client.send(say("one")), client.send(say("two"))];
  client.close();
  expect(await Promise.all([...before, client.send(say("three"))])).toMatchObject([
    { type: "unknown", code: "unavailable" },
    { type: "refused", code: "unavailable" },
    { type: "refused", code: "unavailable" },
  ]);
});

test("told that it is too fast, a client pauses, and sends that command again before any other", async () => {
  const { client, admit, until } = await scriptedServer();
  const peer = await admit();
  for (const text of ["one", "two"]) client.send(say(text));
  const sent = await peer.next();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const posts = vi.spyOn(WebSocket.prototype, "send");
  onTestFinished(() => posts.mockRestore());

  peer.say({ type: "error", id: sent.id, code: "rate_limited", message: "Slower.", retry: true });
  peer.tell(2);
  await until(({ head }) => head === 2);
  expect(posts.mock.contexts.filter((socket) => socket !== peer.socket)).toEqual([]);
  vi.advanceTimersByTime(250);
  expect(await peer.next()).toEqual({ ...sent, resent: true });
});

const about = { subject: "greeting" };

test("of unsent commands with one subject only the last is sent, in the first one's place", async () => {
  const { client, admit } = await scriptedServer();
  const first = client.send(say("one"), about);
  client.send(say("other"));
  client.send(say("two"), about);
  expect(await first).toMatchObject({ type: "refused", code: "stale" });

  const peer = await admit();
  const { id, command } = await peer.next();
  peer.say({ type: "accepted", id, seq: 2 });
  expect([command, (await peer.next()).command]).toEqual([say("two"), say("other")]);
});

test("one that may have arrived is withdrawn before its replacement is sent, and gets its true answer", async () => {
  const { client, admit, until } = await scriptedServer();
  const lost = await admit();
  const first = client.send(say("one"), about);
  const sent = await lost.next();
  lost.socket.terminate();
  await until(({ status }) => status === "offline");
  for (const text of ["two", "one"]) client.send(say(text), about);

  const peer = await admit();
  expect(await peer.next()).toEqual({ ...sent, resent: true, withdrawn: true });
  peer.say({ type: "accepted", id: sent.id, seq: 2 });
  expect((await first).type).toBe("accepted");
  expect(await peer.next()).toEqual({ type: "command", id: expect.not.stringMatching(sent.id), command: say("one") });
});

test("the same command twice under one subject is one command", async () => {
  const { client, admit } = await scriptedServer();
  const peer = await admit();
  const answers = [client.send(say("one"), about), client.send(say("one"), about)];
  const accepted = { type: "accepted", id: (await peer.next()).id, seq: 2 };
  peer.say(accepted);
  expect(await Promise.all(answers)).toEqual([accepted, accepted]);
});
