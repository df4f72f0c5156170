import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { backoffMs } from "../src/client/backoff.ts";
import { connect } from "../src/client/index.ts";
import { HEARTBEAT_MS } from "../src/timing.ts";
import { scriptedServer } from "./support/scripted-server.ts";

/** Time moves only when the test moves it. The sockets are still real. */
function stopTheClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}

test("a socket that misses two heartbeats is replaced, and any message keeps it alive", async () => {
  stopTheClock();
  const { client, accept, admit, until } = await scriptedServer();
  const peer = await admit(1);
  vi.advanceTimersByTime(HEARTBEAT_MS * 2);
  peer.tell(2);
  await until(({ head }) => head === 2);
  vi.advanceTimersByTime(HEARTBEAT_MS * 2);
  expect(client.state.status).toBe("live");
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(client.state.status).toBe("offline");
  expect((await accept()).hello.after).toBe(2);
});

test("a server that takes the connection and never answers is tried again", async () => {
  stopTheClock();
  const mute = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  await once(mute, "listening");
  const client = connect({ url: `http://127.0.0.1:${mute.address().port}`, fight: "f1", token: "t", WebSocket });
  onTestFinished(() => {
    client.close();
    mute.close();
  });
  await once(mute, "connection");
  vi.advanceTimersByTime(HEARTBEAT_MS * 3);
  await once(mute, "connection");
  expect(client.state.status).toBe("offline");
});

test("on waking it is live again with no time passing, though its old socket is dead and does not know", async () => {
  stopTheClock();
  const { client, heard, accept, admit, until } = await scriptedServer();
  (await admit(1)).socket.pause();
  client.wake();
  const fresh = await accept();
  fresh.welcome(2);
  fresh.tell(2);
  await until(({ status }) => status === "live");
  expect(heard).toEqual([2]);
});

test("waking cuts short the pause between attempts", async () => {
  stopTheClock();
  const { client, admit, until } = await scriptedServer();
  (await admit(1)).socket.terminate();
  await until(({ status }) => status === "offline");
  client.wake();
  expect((await admit(1)).hello.after).toBe(1);
});

test("an error that may pass is shown, and tried again", async () => {
  const { client, accept, admit, until } = await scriptedServer();
  (await accept()).say({ type: "error", code: "unavailable", message: "No database.", retry: true });
  const { error } = await until(({ status }) => status === "offline");
  expect(error).toEqual({ code: "unavailable", message: "No database." });
  await admit();
  expect(client.state.error).toBeUndefined();
});

test("an error that will not pass closes it for good", async () => {
  stopTheClock();
  const { client, accept } = await scriptedServer();
  const peer = await accept();
  peer.say({ type: "error", code: "unauthorized", message: "Wrong token.", retry: false });
  await peer.closed;
  client.wake();
  expect(client.state).toMatchObject({ status: "closed", error: { code: "unauthorized", message: "Wrong token." } });
  expect(vi.getTimerCount()).toBe(0);
});

test("closing from a listener, as it goes offline, leaves nothing running", async () => {
  stopTheClock();
  const { client, admit, until } = await scriptedServer();
  const peer = await admit();
  client.subscribe(({ status }) => status === "offline" && client.close());
  peer.socket.terminate();
  await until(({ status }) => status === "closed");
  expect(vi.getTimerCount()).toBe(0);
});

test("a frame that is not JSON costs the socket, and nothing else", async () => {
  const { accept, admit } = await scriptedServer();
  (await admit(3)).socket.send("<html>");
  expect((await accept()).hello.after).toBe(3);
});

test("an unsubscribed listener hears no more", async () => {
  const { client, admit } = await scriptedServer();
  const listener = vi.fn();
  client.subscribe(listener)();
  await admit();
  expect(listener).not.toHaveBeenCalled();
});

test.each([
  [1, 250],
  [2, 500],
  [4, 2_000],
  [6, 3_000],
  [5_000, 3_000],
])("after %i failures the pause is spread over the upper half of %i ms", (failures, ceiling) => {
  const pauses = Array.from({ length: 500 }, () => backoffMs(failures) / ceiling).sort((a, b) => a - b);
  expect(pauses[0]).toBeGreaterThanOrEqual(0.5);
  expect(pauses[0]).toBeLessThan(0.6);
  expect(pauses.at(-1)).toBeGreaterThan(0.9);
  expect(pauses.at(-1)).toBeLessThanOrEqual(1);
});

test("without any WebSocket, the error says what to pass", () => {
  vi.stubGlobal("WebSocket", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(() => connect({ url: "http://127.0.0.1", fight: "f1", token: "t" })).toThrow('"ws" package');
});
