import { EventEmitter } from "node:events";
import { Writable } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { HEARTBEAT_MS } from "@affray/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createFight } from "../../src/fights/lifecycle.ts";
import { FightRegistry } from "../../src/fights/registry.ts";
import type { Services } from "../../src/services.ts";
import { Connection } from "../../src/sockets/connection.ts";
import { SocketWriter } from "../../src/sockets/writer.ts";
import type { Database } from "../../src/store/database.ts";
import { SKIRMISH, say } from "../support/fight.ts";
import { openServices } from "../support/services.ts";

let database: Database;
let services: Services;
beforeAll(async () => {
  ({ database, services } = await openServices());
});
afterAll(() => database.close());

/** A peer that has said hello and reads nothing, not even pings. Heartbeats come only when the test moves the clock. */
async function deafPeer(cursor = {}) {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { id, tokens } = (await createFight(services, SKIRMISH)).value;
  const registry = new FightRegistry(services);
  const fight = await registry.open(id);
  const calls = { ping: vi.fn(), close: vi.fn(), terminate: vi.fn() };
  const socket = Object.assign(new EventEmitter(), calls, { OPEN: 1, readyState: 1, bufferedAmount: 0 });
  const writer = new SocketWriter(socket, new Writable({ highWaterMark: 1, write() {} }), services.metrics);
  const connection = new Connection(socket, writer, registry, { fightId: id, address: "", logger: services.logger });
  onTestFinished(() => {
    socket.emit("close");
    vi.useRealTimers();
  });

  async function send(message) {
    socket.emit("message", Buffer.from(JSON.stringify(message)), false);
    await tick();
  }
  await send({ type: "hello", protocol: 1, token: tokens.referee, ...cursor });
  while (fight.watchers === 0) await tick();
  return { fight, socket, connection, send, sent: vi.spyOn(writer, "write").mock };
}

test("a peer whose pongs wait behind its own messages is not cut off, but one that falls silent is", async () => {
  const { socket, send } = await deafPeer();
  for (let beat = 0; beat < 20; beat++) {
    await send({ type: "nonsense" });
    vi.advanceTimersByTime(HEARTBEAT_MS);
  }
  expect(socket.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(7 * HEARTBEAT_MS);
  expect(socket.terminate).toHaveBeenCalled();
});

test("a socket is never silent for as long as the protocol allows, and gets no heartbeat while it gets other things", async () => {
  const { socket, send, sent } = await deafPeer();
  const heartbeats = () => sent.calls.filter(([json]) => json.includes('"heartbeat"')).length;
  for (let second = 0; second < 20; second++) {
    await send({ type: "nonsense" });
    vi.advanceTimersByTime(1_000);
  }
  expect(heartbeats()).toBe(0);

  // Wherever in the beat the last message falls.
  for (let offset = 0; offset < HEARTBEAT_MS; offset += 250) {
    vi.advanceTimersByTime(offset);
    await send({ type: "nonsense" });
    for (let silence = 0; silence < 3; silence++) {
      const before = heartbeats();
      vi.advanceTimersByTime(HEARTBEAT_MS - 1);
      expect(heartbeats()).toBeGreaterThan(before);
    }
    socket.emit("pong");
  }
});

test("a peer that stops reading in mid-replay does not keep the server from closing", async () => {
  const { fight, socket, connection, send } = await deafPeer({ after: 0 });
  await send({ type: "command", id: "1", command: say("Wait for me") });
  while (fight.head.seq === 1) await tick();
  await connection.drain();
  expect(socket.close).toHaveBeenCalledWith(1013, "unavailable");
});
