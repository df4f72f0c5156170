import { once } from "node:events";
import { maxHeaderSize } from "node:http";
import { connect } from "node:net";
import { LIMITS } from "@affray/protocol";
import { beforeAll, describe, expect, test } from "vitest";
import { Fight, idOf, SKIRMISH, say, standingOrder, startedFight } from "../support/fight.ts";
import { http, type Node, query, startNode } from "../support/nodes.ts";
import { Socket } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode();
});

/** Runs `misdeed`, then shows that it stored nothing and that both sockets still work. */
async function changesNothing(misdeed) {
  const table = await startedFight(node);
  const head = table.referee.head;
  await misdeed(table);
  expect(await table.player.do(say("Still here"))).toBe(head + 1);
  await table.referee.reach(head + 1);
}

const saying = (words) => ({ message: expect.stringMatching(words) });

describe("a bad frame gets an error, and its socket goes on", () => {
  test.each([
    ["broken JSON", '{"type": "comm', "bad_json", /not JSON/],
    ["no object", "null", "invalid", /message\.type/],
    ["an unknown type", { type: "dance" }, "invalid", /message\.type must be "hello" or "command"/],
    ["a command with no id", { type: "command", command: say("Hi") }, "invalid", /message\.id is missing/],
    ["a long id", { type: "command", id: "x".repeat(65), command: say("Hi") }, "invalid", /id must be at most 64/],
    ["endless nesting", `${"[".repeat(9000)}${"]".repeat(9000)}`, "invalid", /nested/],
    ["a field named __proto__", '{"type":"command","id":"a","command":{"__proto__":{}}}', "invalid", /__proto__/],
    ["a second hello", { type: "hello", protocol: 1, token: "x" }, "not_now", /already/],
  ])("%s", (_, frame, code, words) =>
    changesNothing(async ({ player }) => {
      const { field = "", ...error } = await player.ask(frame);
      expect(error).toEqual({ type: "error", code, retry: false, ...saying(words) });
      expect(error.message).toContain(field);
    }),
  );
});

describe("a bad hello closes its own socket alone", () => {
  test.each([
    ["an unknown protocol version", () => ({ protocol: 2 }), "bad_protocol"],
    ["a wrong token", () => ({ token: "wrong" }), "unauthorized"],
    ["the invite token", ({ invite }) => ({ token: invite }), "forbidden"],
  ])("%s", (_, fields, code) =>
    changesNothing(async ({ fight }) => {
      const socket = await Socket.open(node, fight.id);
      await socket.hello(fight.tokens.referee, fields(fight.tokens));
      expect(await socket.closed()).toBe(1008);
      expect(socket.messages).toMatchObject([{ type: "error", code, retry: false }]);
    }),
  );

  test.each(["0123456789abcdef0123", "%00"])("the unknown fight %s", async (id) => {
    expect(await (await Socket.open(node, id)).hello("token")).toMatchObject({ code: "not_found", retry: false });
  });
});

test("a command before hello is turned away, and an oversized frame closes its socket", () =>
  changesNothing(async ({ fight }) => {
    const socket = await Socket.open(node, fight.id);
    expect(await socket.command(say("Hi"))).toMatchObject({ type: "error", code: "unauthorized" });
    socket.send("x".repeat(LIMITS.socketMessageBytes + 1));
    expect(await socket.closed()).toBe(1009);
  }));

describe("a bad command is refused with the reason", () => {
  const order = (fields) => (table) => table.player.command({ ...standingOrder(table.player), ...fields });
  const ruling = (command) => (table) => table.referee.command(command(table));
  const edit = (sheet) => ruling(({ combatant }) => ({ type: "edit", combatant, sheet }));

  test.each([
    ["an unknown command", ruling(() => ({ type: "dance" })), "invalid", /command\.type must be "start", "claim"/],
    ["a mistyped field", ruling(() => ({ type: "resolve", stpe: 1 })), "invalid", /command\.stpe/],
    ["a long speech", ruling(() => say("x".repeat(501))), "invalid", /command\.text must be at most 500/],
    ["an illegal order", order({ action: "fly", args: {} }), "illegal", /fly/],
    ["an order for another step", order({ step: 99 }), "stale", /step/i],
    ["an undo with nothing to undo", ruling(() => ({ type: "undo" })), "not_now", /nothing/i],
    ["an edit that breaks the sheet's schema", edit({ body: "stout" }), "invalid", /sheet\.body/],
    ["an answer to no open question", ruling(() => ({ type: "answer", question: "q" })), "stale", /question/],
  ])("%s", (_, send, code, words) =>
    changesNothing(async (table) => {
      expect(await send(table)).toMatchObject({ type: "refused", code, ...saying(words) });
    }),
  );

  test("an order for another's character", () =>
    changesNothing(async (table) => {
      const answer = await order({ combatant: idOf(table.player.view, "Dorn") })(table);
      expect(answer).toMatchObject({ type: "refused", code: "forbidden" });
    }));

  test("over HTTP, with the code's status", () =>
    changesNothing(async ({ fight }) => {
      const body = { id: "late", command: { type: "resolve", step: 99 } };
      expect(await fight.request("POST", "/commands", undefined, body)).toMatchObject({
        status: 409,
        body: { type: "refused", id: "late", code: "stale" },
      });
    }));
});

describe("a bad encounter makes no fight", () => {
  const withLine = (line) => ({ ...SKIRMISH, combatants: [...SKIRMISH.combatants, line] });
  const countGroups = () => query(node.env.DATABASE_URL, "select count(*) from groups");

  test.each([
    ["broken JSON", '{"ruleset":', 400, "bad_json", /not JSON/],
    ["no body", undefined, 400, "invalid", /encounter must be an object/],
    ["an unknown ruleset", { ...SKIRMISH, ruleset: "chess" }, 400, "invalid", /chess/],
    ["a line with no side", withLine({ from: "ork-warrior" }), 400, "invalid", /combatants\[3\]\.side is missing/],
    ["a mistyped bestiary id", withLine({ from: "orc-warior", side: "orks" }), 400, "invalid", /ork-warrior/],
    ["more than a mebibyte", { title: "x".repeat(LIMITS.encounterBytes) }, 413, "too_large", /1048576/],
  ])("%s", async (_, encounter, status, code, words) => {
    const before = await countGroups();
    const response = await http(node, "POST", "/v1/fights", undefined, encounter);
    expect(response).toMatchObject({ status, body: { code, ...saying(words) } });
    expect(await countGroups()).toEqual(before);
  });
});

test.each([
  ["GET", "?at=0", 400, "invalid", /query\.at must be at least 1/],
  ["GET", "?at=2", 400, "invalid", /query\.at must be at most 1/],
  ["GET", "?as=player", 400, "invalid", /query\.as/],
  ["GET", "/log?after=x", 400, "invalid", /query\.after must be a whole number/],
  ["GET", "/log?limit=1.5", 400, "invalid", /query\.limit/],
  ["GET", "/log?limit=1e3", 400, "invalid", /query\.limit must be a whole number/],
  ["GET", "/log?after=true", 400, "invalid", /query\.after must be a whole number/],
  ["GET", "/log?after=1&after=2", 400, "invalid", /query\.after must be a whole number/],
  ["GET", "/combatants/nobody", 404, "not_found", /./],
  ["GET", "/%zz", 400, "invalid", /url/i],
  ["GET", "/nowhere", 404, "not_found", /./],
  ["GET", "/socket", 400, "invalid", /WebSocket/],
  ["POST", "/commands", 400, "invalid", /body must be an object/],
  ["POST", "/links/referee", 404, "not_found", /invite/],
  ["DELETE", "/seats/%00", 404, "not_found", /seat/],
])("%s of a fight's %s gets %i %s", async (method, path, status, code, words) => {
  const { body, ...response } = await (await Fight.create(node)).request(method, path);
  const field = body.message.match(/^(?:query\.\w+|body)(?= )/)?.[0];
  expect({ status: response.status, ...body }).toEqual({ status, code, field, ...saying(words) });
});

test.each([
  ["that is not HTTP", "Hello?", 400, "invalid"],
  ["with endless headers", `GET /healthz HTTP/1.1\r\nx: ${"x".repeat(maxHeaderSize)}`, 413, "too_large"],
])("a request %s gets an error like any other", async (_, request, status, code) => {
  const socket = connect(node.port, "127.0.0.1");
  socket.write(`${request}\r\n\r\n`);
  const [head, body] = String(await once(socket, "data")).split("\r\n\r\n");
  socket.destroy();
  expect(head).toContain(`HTTP/1.1 ${status} `);
  expect(JSON.parse(body)).toEqual({ code, message: expect.any(String) });
});

test("awkward text comes back whole", async () => {
  const text = 'NUL \u0000, half a pair \ud83d, <b>"bold"</b> \\';
  const fight = await Fight.create(node, { ...SKIRMISH, title: text });
  const { token } = await fight.takeSeat(text);
  await (await fight.join(token)).do(say(text), text);
  expect((await fight.log()).at(-1).events[0]).toMatchObject({ text, name: text });
  expect(await fight.get("/group")).toMatchObject([{ title: text }]);
});
