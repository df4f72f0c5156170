import { expect, test } from "vitest";
import { entry, SEAT, scriptedServer } from "./support/scripted-server.ts";

const handOver = (seq) => ({ type: "entries", entries: [entry(seq, [{ op: "add", path: "/next", value: "f2" }])] });

test("a first visit says hello without a cursor, and takes the view it is given", async () => {
  const { client, admit } = await scriptedServer();
  expect(client.state.status).toBe("connecting");
  const { hello } = await admit(4);
  expect(hello).toEqual({ type: "hello", protocol: 1, token: "secret" });
  expect(client.state).toMatchObject({ status: "live", seat: SEAT, head: 4, view: { step: 4 } });
});

test.each(["/games/affray", "/games/affray/", "/games/affray/?x=1#/fights/f1"])(
  "the base %s keeps its sub-path",
  async (path) => {
    const { accept } = await scriptedServer({ path });
    expect((await accept()).path).toBe("/games/affray/v1/fights/f1/socket");
  },
);

test("entries, prompts and presence reach the state, and an unknown message is passed over", async () => {
  const { client, heard, admit, until } = await scriptedServer();
  const peer = await admit(1);
  peer.tell(2, 3);
  peer.say({ type: "of-a-later-version" });
  peer.say({ type: "prompt", step: 3, combatants: [] });
  peer.say({ type: "presence", seats: [], spectators: 2 });
  await until(({ presence }) => presence);
  expect(heard).toEqual([2, 3]);
  expect(client.state).toMatchObject({ status: "live", head: 3, view: { step: 3 } });
  expect(client.state.prompt).toEqual({ step: 3, combatants: [] });
  expect(client.state.presence).toEqual({ seats: [], spectators: 2 });
});

test("after a lost socket it resumes from its cursor, and is live only once caught up", async () => {
  const { client, heard, accept, admit, until } = await scriptedServer();
  const first = await admit(1);
  first.tell(2);
  const { epoch } = await until(({ head }) => head === 2);
  first.socket.terminate();

  const second = await accept();
  expect(second.hello).toMatchObject({ after: 2, at: entry(2).at });
  second.welcome(4);
  second.tell(3);
  expect((await until(({ head }) => head === 3)).status).toBe("offline");
  second.tell(4);
  await until(({ status }) => status === "live");
  expect(heard).toEqual([2, 3, 4]);
  expect(client.state).toMatchObject({ view: { step: 4 }, epoch });
});

test("its hello has the digest that came with its last entry or view, and no older one", async () => {
  const { accept, until } = await scriptedServer();
  const sendings = [
    [{ type: "welcome", seat: SEAT, head: 1, now: 0, view: {}, at: 7, digest: "of the view" }, "of the view"],
    [{ type: "entries", entries: [entry(2, [])], digest: "of the entry" }, "of the entry"],
    [{ type: "entries", entries: [entry(3, [])] }, undefined],
  ];
  let peer = await accept();
  for (const [index, [message, digest]] of sendings.entries()) {
    peer.say(message);
    await until(({ head }) => head === index + 1);
    peer.socket.terminate();
    peer = await accept();
    expect([peer.hello.after, peer.hello.digest]).toEqual([index + 1, digest]);
  }
});

test("a fresh view replaces its own, even one from further back", async () => {
  const { client, accept, admit, until } = await scriptedServer();
  (await admit(9)).socket.terminate();
  const { epoch } = await until(({ status }) => status === "offline");
  const restored = await admit(5);
  expect(client.state).toMatchObject({ head: 5, view: { step: 5 }, epoch: epoch + 1 });
  restored.socket.terminate();
  expect((await accept()).hello).toMatchObject({ after: 5, at: entry(5).at });
});

test.each([
  [0, [1, 2, 3]],
  [2, [3]],
])("with after: %i it hears %j, and has the whole view", async (after, expected) => {
  const { heard, accept, until } = await scriptedServer({ after });
  const peer = await accept();
  expect(peer.hello.after).toBe(0);
  peer.welcome(3);
  peer.tell(1, 2, 3);
  expect((await until(({ status }) => status === "live")).view).toEqual({ step: 3 });
  expect(heard).toEqual(expected);
});

test.each([
  ["a gap", [3]],
  ["a gap inside a frame", [2, 4]],
  ["a repeat", [1]],
])("%s is not applied, and it asks again from its cursor", async (_, seqs) => {
  const { heard, accept, admit } = await scriptedServer();
  (await admit(1)).tell(...seqs);
  expect((await accept()).hello.after).toBe(1);
  expect(heard).toEqual([]);
});

test("entries that a heartbeat announces may be late, but must come before the next one", async () => {
  const { accept, admit } = await scriptedServer();
  const peer = await admit(1);
  peer.say({ type: "heartbeat", head: 2 });
  peer.tell(2);
  peer.say({ type: "heartbeat", head: 3 });
  peer.say({ type: "heartbeat", head: 3 });
  expect((await accept()).hello.after).toBe(2);
});

test("it follows its group to the next fight, with the same token", async () => {
  const { client, heard, admit, until } = await scriptedServer();
  (await admit(7)).say(handOver(8));
  expect(await until(({ fight }) => fight === "f2")).toMatchObject({ status: "connecting", head: 0, view: undefined });
  const next = await admit(1);
  expect(next.path).toBe("/v1/fights/f2/socket");
  expect(next.hello).toEqual({ type: "hello", protocol: 1, token: "secret" });
  expect(client.state.view).toEqual({ step: 1 });
  expect(heard).toEqual([8]);
});

test("it follows only once its commands to the old fight are answered", async () => {
  const { client, admit, until } = await scriptedServer();
  const peer = await admit(1);
  const answer = client.send({ type: "say", text: "Onward" });
  peer.say(handOver(2));
  await until(({ head }) => head === 2);
  expect(client.state.fight).toBe("f1");
  peer.say({ type: "refused", id: (await peer.next()).id, code: "not_now", message: "The fight has ended." });
  expect((await answer).code).toBe("not_now");
  expect(client.state.fight).toBe("f2");
});

test("when the fight that it followed to is deleted, it goes back and waits for another", async () => {
  const { admit, accept, until } = await scriptedServer();
  (await admit(1)).say(handOver(2));
  await until(({ fight }) => fight === "f2");
  (await admit(1)).say({ type: "error", code: "not_found", message: "Deleted.", retry: false });

  const back = await accept();
  back.welcome(2, { view: { next: "f2" } });
  back.say({ type: "entries", entries: [entry(3, [{ op: "replace", path: "/next", value: "f3" }])] });
  expect([back.path, (await accept()).path]).toEqual(["/v1/fights/f1/socket", "/v1/fights/f3/socket"]);
});

test("told not to follow, it stays", async () => {
  const { client, admit, until } = await scriptedServer({ follow: false });
  (await admit(1)).say(handOver(2));
  await until(({ head }) => head === 2);
  expect(client.state).toMatchObject({ status: "live", fight: "f1", view: { next: "f2" } });
});

test("serverNow is the server's clock, however wrong ours is", async () => {
  const { client, accept, until } = await scriptedServer();
  const peer = await accept();
  const before = Date.now();
  peer.welcome(1, { view: {}, now: 5_000 });
  await until(({ status }) => status === "live");
  const now = client.serverNow();
  expect(now).toBeGreaterThanOrEqual(5_000);
  expect(now).toBeLessThanOrEqual(5_000 + Date.now() - before);
});
