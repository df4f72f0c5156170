import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { LIMITS } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { FightRegistry } from "../../src/fights/registry.ts";
import { createApp } from "../../src/http/app.ts";
import type { Database } from "../../src/store/database.ts";
import { openServices } from "../support/services.ts";

let database: Database;
let app: FastifyInstance;
beforeAll(async () => {
  const opened = await openServices();
  database = opened.database;
  app = await createApp(new FightRegistry(opened.services), { rateLimits: "off" });
  app.server.connectionsCheckingInterval = 10;
  await app.listen({ host: "127.0.0.1", port: 0 });
});
afterAll(async () => {
  await app.close();
  await database.close();
});

/** Node times requests by a clock that cannot be faked, so each second of the limits becomes a millisecond. */
function hurry(server) {
  const { headersTimeout, requestTimeout } = server;
  Object.assign(server, { headersTimeout: headersTimeout / 1000, requestTimeout: requestTimeout / 1000 });
  onTestFinished(() => void Object.assign(server, { headersTimeout, requestTimeout }));
}

test("a request has `requestSeconds` for its headers and body together", () => {
  // Node allows the whole request the longer of its two limits.
  expect(Math.max(app.server.headersTimeout, app.server.requestTimeout)).toBe(LIMITS.requestSeconds * 1000);
});

test.each([
  ["headers", "content-ty"],
  ["body", "content-type: application/json\r\ncontent-length: 9\r\n\r\n{"],
])("a request that stalls in its %s gets `timeout`, and its connection is closed", async (_, rest) => {
  const socket = connect(app.server.address().port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  socket.write(`POST /v1/fights HTTP/1.1\r\nhost: localhost\r\n${rest}`);
  const [accepted] = await once(app.server, "connection");
  await expect.poll(() => accepted.bytesRead).toBeGreaterThan(0);
  hurry(app.server);

  const [head, body] = (await text(socket)).split("\r\n\r\n");
  expect(head).toContain("HTTP/1.1 408 ");
  expect(JSON.parse(body)).toEqual({ code: "timeout", message: expect.stringContaining(`${LIMITS.requestSeconds} s`) });
});

test("a restore outlasts that limit, and is timed by the MiB instead", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const socket = connect(app.server.address().port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  socket.write(`POST /v1/restore HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${2 ** 24}\r\n\r\n`);
  const [request] = await once(app.server, "request");
  const answer = text(socket);
  async function send(bytes) {
    const total = request.socket.bytesRead + bytes;
    socket.write(Buffer.alloc(bytes));
    while (request.socket.bytesRead < total || request.readableLength > 0) await setImmediate();
  }

  await send(2 ** 20);
  hurry(app.server);
  await once(app.server, "clientError");
  for (const bytes of [2 ** 20, 2 ** 20, 1]) {
    vi.advanceTimersByTime(LIMITS.requestSeconds * 600);
    await send(bytes);
    expect(request.socket.destroyed).toBe(false);
  }
  vi.advanceTimersByTime(LIMITS.requestSeconds * 600);
  expect(await answer).toMatch(/^HTTP\/1.1 408 .*each MiB/s);
});
