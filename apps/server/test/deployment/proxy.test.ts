import { type Server, startProxy } from "@affray/infra/testing";
import { LIMITS } from "@affray/protocol";
import { connect } from "@affray/protocol/client";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Fight, say } from "../support/fight.ts";
import { metric, startPair } from "../support/nodes.ts";
import { eventsOf, range } from "../support/socket.ts";

let nodes: Server[];
beforeAll(async () => {
  const { a, b } = await startPair({ AFFRAY_RATE_LIMITS: "on", AFFRAY_TRUST_PROXY: "loopback" });
  nodes = [a, b];
});

describe.each(["", "/games/affray"])("behind the deployed proxy, at '%s/'", (path) => {
  let proxy: { url: string };
  beforeAll(async () => {
    proxy = await startProxy(nodes, path);
  });

  test("the page and its assets are served, with or without the closing slash", async () => {
    const page = await fetch(proxy.url);
    expect(page.url).toBe(`${proxy.url}/`);
    const assets = [...(await page.text()).matchAll(/(?:src|href)="([^"]*assets[^"]+)"/g)];
    expect(assets.length).toBeGreaterThan(0);
    for (const [, asset] of assets) expect((await fetch(new URL(asset, page.url))).status).toBe(200);
  });

  test("sockets land on both nodes, and see one fight", async () => {
    const fight = await Fight.create(proxy);
    const sockets = [];
    for (const _ of range(1, 4)) sockets.push(await fight.join());
    for (const node of nodes) expect(await metric(node, "sockets")).toBeGreaterThan(0);
    for (const socket of sockets) await socket.do(say("Here"));
    for (const socket of sockets) await socket.reach(5);
  });

  test.each(["/metrics", "/%6detrics", "//metrics", "/metrics?x"])("%s is not public", async (metrics) => {
    expect(await (await fetch(proxy.url + metrics)).text()).not.toContain("affray_");
  });
});

test("a client cannot pass for another address", async () => {
  const { url } = await startProxy(nodes);
  const statuses = [];
  for (const index of range(1, nodes.length * LIMITS.trialsPerMinute + 1)) {
    const headers = { "x-forwarded-for": `192.0.2.${index}` };
    statuses.push((await fetch(`${url}/v1/trials`, { method: "POST", headers })).status);
  }
  expect(statuses).toContain(429);
});

test("a fight goes on while each node in turn is stopped and started, as in an upgrade", async () => {
  const proxy = await startProxy(nodes, "/affray");
  const fight = await Fight.create(proxy);
  const client = connect({ url: proxy.url, fight: fight.id, token: fight.tokens.referee, WebSocket });
  onTestFinished(() => client.close());
  const speak = async (text) => expect(await client.send(say(text))).toMatchObject({ type: "accepted" });

  await speak("before");
  for (const node of nodes) {
    const [code] = await Promise.all([node.stop(), speak("during")]);
    expect(code).toBe(0);
    await speak("without");
    await node.restart();
  }
  const said = eventsOf(await fight.log(), "said").map(({ text }) => text);
  expect(said).toEqual(["before", "during", "without", "during", "without"]);
});
