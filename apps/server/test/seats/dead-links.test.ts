import { randomBytes } from "node:crypto";
import { LIMITS } from "@affray/protocol";
import { beforeAll, expect, test } from "vitest";
import { Fight } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";
import { Socket } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode();
});

const refusalOf = async (fight, token) => (await fight.request("GET", "/group", token)).body;

test.each([
  ["moved", "unauthorized", "player", "POST", "/seats/:seat/token"],
  ["revoked", "unauthorized", "player", "DELETE", "/seats/:seat"],
  ["replaced", "unauthorized", "spectator", "POST", "/links/spectator"],
  ["deleted", "not_found", "player", "DELETE", ""],
])("a link says that it was %s, then and later", async (reason, code, role, method, path) => {
  const fight = await Fight.create(node);
  const player = await fight.takeSeat("Ann");
  const token = role === "player" ? player.token : fight.tokens.spectator;
  const socket = await fight.join(token);
  await fight.request(method, path.replace(":seat", player.seat.id));

  await socket.closed();
  expect(socket.error).toMatchObject({ code, reason });
  expect(await refusalOf(fight, token)).toMatchObject({ code, reason });
  expect(await (await Socket.open(node, fight.id)).hello(token)).toMatchObject({ code, reason });
});

test("a token of another group, or a fight that never was, is given no reason", async () => {
  const [fight, other] = [await Fight.create(node), await Fight.create(node)];
  await other.post("/links/invite");
  const message = expect.any(String);
  expect(await refusalOf(fight, other.tokens.invite)).toEqual({ code: "unauthorized", message });
  expect(await refusalOf(new Fight(node, "0".repeat(20), fight.tokens), "x")).toEqual({ code: "not_found", message });
});

test("a seat remembers no more than its last few tokens", async () => {
  const fight = await Fight.create(node);
  const tokens = [fight.tokens.invite];
  while (tokens.length < LIMITS.formerTokensPerSeat + 2) tokens.push((await fight.post("/links/invite")).token);
  const reasons = await Promise.all(tokens.slice(0, -1).map(async (token) => (await refusalOf(fight, token)).reason));
  expect(reasons).toEqual([undefined, ...Array(LIMITS.formerTokensPerSeat).fill("replaced")]);
});

test("a seat moves to a token of its holder's choosing, unless that is short or another's", async () => {
  const fight = await Fight.create(node);
  const [ann, bo] = [await fight.takeSeat("Ann"), await fight.takeSeat("Bo")];
  const move = (from, token) => fight.request("PUT", `/seats/${from.seat.id}/token`, from.token, { token });
  const token = randomBytes(32).toString("hex");

  expect(await move(ann, token)).toMatchObject({ status: 200, body: { seat: ann.seat, token } });
  expect((await fight.join(token)).welcome.seat).toEqual(ann.seat);
  expect(await refusalOf(fight, ann.token)).toMatchObject({ reason: "moved" });
  for (const bad of ["abc", token]) expect(await move(bo, bad)).toMatchObject({ status: 400 });
  await fight.get("", bo.token);
});
