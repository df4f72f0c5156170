import { Command } from "@affray/protocol";
import { beforeAll, expect, test } from "vitest";
import { Fight, idOf, SKIRMISH, say } from "./support/fight.ts";
import { http, type Node, query, startNode } from "./support/nodes.ts";
import { Socket } from "./support/socket.ts";

let node: Node;
let stranger: Fight;
beforeAll(async () => {
  node = await startNode({ AFFRAY_LOG_LEVEL: "debug" });
  stranger = await Fight.create(node);
});

const SEATS = ["player", "rival", "spectator", "referee"];

test.each([
  ["GET", "", SEATS],
  ["GET", "?at=1", SEATS],
  ["GET", "/log", SEATS],
  ["GET", "/prompt", SEATS],
  ["GET", "/group", ["invite", ...SEATS]],
  ["GET", "/combatants/:combatant", ["player", "referee"]],
  ["GET", "/seats", ["referee"]],
  ["POST", "/commands", ["player", "rival", "referee"], { id: "a", command: say("Hi") }],
  ["POST", "/seats", ["invite"], { name: "Late" }],
  ["POST", "/seats/:seat/token", ["player", "referee"]],
  ["DELETE", "/seats/:seat", ["referee"]],
  ["POST", "/links/invite", ["referee"]],
  ["POST", "/links/spectator", ["referee"]],
  ["POST", "/next", ["referee"], {}],
  ["DELETE", "", ["referee"]],
])("%s of a fight's '%s' is for %j alone", async (...[method, route, allowed, body]) => {
  const fight = await Fight.create(node);
  const { seat, token, combatant } = await fight.playerOf("Brenna");
  const path = route.replace(":seat", seat.id).replace(":combatant", combatant);
  const statusWith = async (token) => (await fight.request(method, path, token, body)).status;

  for (const outsider of ["", "wrong", ...Object.values(stranger.tokens)]) expect(await statusWith(outsider)).toBe(401);
  const tokens = { ...fight.tokens, player: token, rival: (await fight.takeSeat("Rival")).token };
  for (const who of ["invite", ...SEATS]) {
    const status = await statusWith(tokens[who]);
    expect([who, status < 300 ? "allowed" : status]).toEqual([who, allowed.includes(who) ? "allowed" : 403]);
  }
});

test("the referee's commands are refused from a player, and every command from a spectator", async () => {
  const fight = await Fight.create(node);
  const { token, combatant } = await fight.playerOf("Brenna");
  const head = await fight.do({ type: "start" });
  const targets = [combatant];
  const refereeOnly = {
    start: {},
    ready: {},
    resolve: {},
    pace: { paused: true },
    hide: { targets },
    reveal: { targets },
    rename: { combatant, name: "Queen" },
    disclose: { numbers: true },
    damage: { targets, amount: 1 },
    heal: { targets, amount: 1 },
    afflict: { targets, condition: { name: "Blessed" } },
    relieve: { targets, name: "Blessed" },
    edit: { combatant, hp: 1 },
    rule: { combatant, action: "any" },
    configure: { options: {} },
    add: { combatants: SKIRMISH.combatants },
    copy: { combatant },
    remove: { targets },
    undo: {},
    end: {},
  };
  const playersToo = {
    claim: { combatant: idOf((await fight.get()).view, "Dorn") },
    release: { combatant },
    order: { step: 1, combatant, action: "any" },
    halt: { combatant },
    answer: { question: "any" },
    policy: { realDice: true },
    say: { text: "Hi" },
    join: { character: { from: "dwarf-warrior" } },
  };
  const all = { ...refereeOnly, ...playersToo };
  expect(Object.keys(all).sort()).toEqual(Command.anyOf.map(({ properties }) => properties.type.const).sort());

  for (const [socket, commands] of [
    [await fight.join(token), refereeOnly],
    [await fight.join(fight.tokens.spectator), all],
  ]) {
    for (const [type, fields] of Object.entries(commands)) {
      expect([type, (await socket.command({ type, ...fields })).code]).toEqual([type, "forbidden"]);
    }
  }
  expect(await fight.get()).toMatchObject({ head });
});

test.each(["expire", "unseat", "handOver"])("not even the referee may send the server's own `%s`", async (type) => {
  const command = { type, dueAt: 1, seat: "a", next: "b" };
  expect(await (await stranger.join()).command(command)).toMatchObject({ type: "refused", code: "invalid" });
});

test("another fight's tokens open no socket", async () => {
  const fight = await Fight.create(node);
  for (const token of Object.values(stranger.tokens)) {
    expect(await (await Socket.open(node, fight.id)).hello(token)).toMatchObject({ code: "unauthorized" });
  }
});

test("the referee can view as a player, and gets just what a spectator does", async () => {
  const { spectator } = stranger.tokens;
  expect(await stranger.get("?as=public")).toEqual(await stranger.get("", spectator));
  expect(await stranger.get("/log?as=public")).toEqual(await stranger.get("/log", spectator));
  expect(await stranger.get()).not.toEqual(await stranger.get("", spectator));
});

test("tokens are in neither the logs nor the database", async () => {
  const fight = await Fight.create(node);
  const player = await fight.playerOf("Brenna");
  const moved = await fight.post(`/seats/${player.seat.id}/token`);
  const link = await fight.post("/links/invite");
  await (await fight.join(moved.token)).do(say("Hi"));
  // A careless client, with tokens in its URLs.
  await http(node, "GET", `/nowhere/${link.token}?token=${moved.token}`);
  await (await Socket.open(node, `${fight.id}/log?token=${moved.token}&`)).closed();
  await fight.get(`/seats?token=${moved.token}`);
  await expect.poll(() => node.output()).toContain(`"${fight.id}","method":"GET","route":"/v1/fights/:id/seats"`);

  const url = node.env.DATABASE_URL;
  const tables = await query(url, "select tablename from pg_tables where schemaname = 'public'");
  const dump = JSON.stringify(await Promise.all(tables.map(({ tablename }) => query(url, `table ${tablename}`))));
  expect(dump).toContain(player.seat.id);
  for (const token of [...Object.values(fight.tokens), player.token, moved.token, link.token]) {
    expect(node.output() + dump).not.toContain(token);
  }
});

test("with a host key, only its holder creates fights", async () => {
  const guarded = await startNode({ AFFRAY_HOST_KEY: "open sesame", AFFRAY_PUBLIC_URL: "https://example.org/fight/" });
  const create = async (key) => (await http(guarded, "POST", "/v1/fights", key, SKIRMISH)).status;
  expect([await create(), await create("open barley"), await create("open sesame")]).toEqual([401, 401, 201]);
  expect((await http(guarded, "GET", "/v1/server")).body).toEqual({
    version: expect.any(String),
    publicUrl: "https://example.org/fight/",
    hostKeyNeeded: true,
  });
});
