import { expect, test } from "vitest";
import { LIMITS } from "../src/client/index.ts";
import { stage } from "./support/stage.ts";

const say = (text) => ({ type: "say", text });

test("commands wait for the welcome, go in order, and each gets its own answer", async () => {
  const { client, admit } = await stage();
  const answers = Promise.all([client.send(say("one")), client.send(say("two"))]);
  const peer = await admit();
  const [one, two] = [await peer.next(), await peer.next()];
  expect([one.command, two.command]).toEqual([say("one"), say("two")]);
  const refused = { type: "refused", id: two.id, code: "stale", message: "Too late." };
  const accepted = { type: "accepted", id: one.id, seq: 2 };
  peer.say(refused);
  peer.say(accepted);
  expect(await answers).toEqual([accepted, refused]);
});

test("after a lost socket, only the unanswered command is sent again, under the same id", async () => {
  const { client, admit, until } = await stage();
  const first = await admit();
  const [answered, unanswered] = [client.send(say("one")), client.send(say("two"))];
  first.say({ type: "accepted", id: (await first.next()).id, seq: 2 });
  const sent = await first.next();
  await answered;
  first.socket.terminate();
  await until(({ status }) => status === "offline");

  const second = await admit();
  expect(await second.next()).toEqual(sent);
  second.say({ type: "accepted", id: sent.id, seq: 3 });
  expect((await unanswered).seq).toBe(3);
});

test("a command whose outcome is unknown is sent again on the same socket", async () => {
  const { client, admit } = await stage();
  const peer = await admit();
  const answer = client.send(say("hello"));
  const sent = await peer.next();
  peer.say({ type: "error", id: sent.id, code: "unavailable", message: "No database.", retry: true });
  expect(await peer.next()).toEqual(sent);
  peer.say({ type: "accepted", id: sent.id, seq: 2 });
  expect((await answer).type).toBe("accepted");
});

test("a command's final error is its refusal, and the connection goes on", async () => {
  const { client, admit } = await stage();
  const peer = await admit();
  const answer = client.send(say(""));
  const { id } = await peer.next();
  peer.say({ type: "error", id, code: "invalid", message: "Blank.", retry: false });
  expect(await answer).toEqual({ type: "refused", id, code: "invalid", message: "Blank." });
  expect(client.state.status).toBe("live");
});

test("a command too large for a frame, counted in bytes, is refused unsent", async () => {
  const { client, admit } = await stage();
  const peer = await admit();
  expect((await client.send(say("é".repeat(LIMITS.socketMessageBytes / 2)))).code).toBe("too_large");
  client.send(say("short"));
  expect((await peer.next()).command).toEqual(say("short"));
});

test("closing leaves no command waiting, whether sent before or after", async () => {
  const { client, admit } = await stage();
  await admit();
  const before = client.send(say("one"));
  client.close();
  for (const answer of [before, client.send(say("two"))]) expect((await answer).code).toBe("unavailable");
});
