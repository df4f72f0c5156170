import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { api } from "../src/client/index.ts";

/** A server under a sub-path that gives every request the same answer, or with no status none at all. */
async function answering(status, body) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    if (status) response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/sub/`, requests, server };
}

test("a call carries its token, escapes its path, and leaves out what is undefined", async () => {
  const { url, requests } = await answering(200, { head: 0, entries: [] });
  const result = await api({ url, token: "secret" }).log("a/b?", { after: 0, limit: undefined });
  expect(result).toEqual({ ok: true, value: { head: 0, entries: [] } });
  expect(requests).toMatchObject([
    { method: "GET", url: "/sub/v1/fights/a%2Fb%3F/log?after=0", headers: { authorization: "Bearer secret" } },
  ]);
});

test("only a request with a body says that it is JSON", async () => {
  const { url, requests } = await answering(201, {});
  await api({ url }).takeSeat("f1", "Ann");
  await api({ url }).renewLink("f1", "invite");
  expect(requests.map(({ headers, body }) => [headers["content-type"], body])).toEqual([
    ["application/json", '{"name":"Ann"}'],
    [undefined, ""],
  ]);
});

test("an empty answer is a success", async () => {
  const { url } = await answering(204, "");
  expect(await api({ url }).deleteFight("f1")).toEqual({ ok: true, value: undefined });
});

test("the server's refusal comes back as it was given", async () => {
  const { url } = await answering(409, { type: "refused", id: "c1", code: "stale", message: "Too late." });
  const { refusal } = await api({ url }).command("f1", { type: "resolve" });
  expect(refusal).toEqual({ code: "stale", message: "Too late." });
});

test.each([200, 502])("a proxy's page with status %i is `unavailable`", async (status) => {
  const { url } = await answering(status, "<html>");
  const { refusal } = await api({ url }).rulesets();
  expect(refusal).toEqual({ code: "unavailable", message: expect.stringContaining(`HTTP ${status}`) });
});

test("a server that is silent or gone is `unavailable`", async () => {
  const { url, server } = await answering(undefined);
  expect((await api({ url, timeoutMs: 20 }).rulesets()).refusal.code).toBe("unavailable");
  server.close().closeAllConnections();
  expect((await api({ url }).rulesets()).refusal.code).toBe("unavailable");
});

test("a token mangled in a chat is `unauthorized`, not a server that is down", async () => {
  const { url } = await answering(200, {});
  expect((await api({ url, token: "abc…" }).prompt("f1")).refusal.code).toBe("unauthorized");
});
