import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { SKIRMISH } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode();
});

/** As Java's HTTP client and `curl --http2` send them. */
const H2C = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABkAAQCAAAAAAIAAAAA" };

test.each([
  ["h2c", H2C],
  ["TLS", { connection: "Upgrade", upgrade: "TLS/1.2" }],
])("requests that offer an upgrade to %s are served as HTTP/1.1, on one connection", async (_, offer) => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  async function send(method, path, headers, body = undefined) {
    const sent = request(node.url + path, { method, agent, headers: { ...offer, ...headers } }).end(body);
    const [response] = await once(sent, "response");
    return { status: response.statusCode, reused: sent.reusedSocket, body: await json(response) };
  }
  const create = (headers) =>
    send("POST", "/v1/fights", { "content-type": "application/json", ...headers }, JSON.stringify(SKIRMISH));

  const created = await create({});
  expect(created).toMatchObject({ status: 201 });
  expect(await create({ "transfer-encoding": "chunked" })).toMatchObject({ status: 201, reused: true });
  const { id, tokens } = created.body;
  expect(await send("GET", `/v1/fights/${id}`, { authorization: `Bearer ${tokens.referee}` })).toMatchObject({
    reused: true,
    body: { head: 1 },
  });
  expect(await send("GET", `/v1/fights/${id}/socket`, {})).toMatchObject({
    status: 400,
    body: { message: "Open this address as a WebSocket." },
  });
});

test("a scraper finds every outcome and every rate at zero before the first of them", async () => {
  const text = await (await fetch(`${node.url}/metrics`)).text();
  for (const outcome of ["accepted", "refused", "failed"]) {
    expect(text).toContain(`affray_command_seconds_count{outcome="${outcome}"} 0\n`);
  }
  for (const limit of ["commandsPerSecond", "socketsPerSeat", "spectatorsPerAddress", "restoresPerMinute"]) {
    expect(text).toContain(`affray_rate_limited_total{limit="${limit}"} 0\n`);
  }
  for (const [, name] of text.matchAll(/^# TYPE (affray_\w+)/gm)) expect(text).toContain(`\n${name}`);
});
