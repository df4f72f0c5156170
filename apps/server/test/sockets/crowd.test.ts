import type { Server } from "@affray/infra/testing";
import { beforeAll, expect, test } from "vitest";
import { CROWD } from "../../src/sockets/admission.ts";
import { Fight, say } from "../support/fight.ts";
import { startPair } from "../support/nodes.ts";
import { range, Socket } from "../support/socket.ts";

let a: Server;
let b: Server;
beforeAll(async () => {
  // Without Redis, node b learns of a change only by asking the store.
  ({ a, b } = await startPair({ REDIS_URL: undefined }));
});

async function crowdedFight() {
  const fight = await Fight.create(a);
  const crowd = await Promise.all(range(1, CROWD).map(() => fight.on(b).join(fight.tokens.spectator)));
  return { fight, crowd };
}

test("a spectator who joins a crowd on a node that is behind misses nothing, and one who is ahead of it keeps their place", async () => {
  const { fight } = await crowdedFight();
  const head = await fight.do(say("One"));
  const behind = await fight.on(b).join(fight.tokens.spectator, { after: 0 });
  const ahead = await fight.on(b).join(fight.tokens.spectator, { after: head });
  expect(ahead.welcome).toMatchObject({ head });
  expect(ahead.welcome.view).toBeUndefined();
  await behind.reach(head);
  expect(behind.entries).toEqual(await fight.log(fight.tokens.spectator));
});

test("a crowd does not keep a player's old token alive for a moment", async () => {
  const { fight } = await crowdedFight();
  const { seat, token } = await fight.takeSeat("Ann");
  await fight.on(b).join(token);
  expect((await fight.request("DELETE", `/seats/${seat.id}`)).status).toBe(204);
  expect(await (await Socket.open(b, fight.id)).hello(token)).toMatchObject({ code: "unauthorized" });
});

test("a replaced watch link shuts out the crowd and whoever slipped in behind it, and the new one works at once", async () => {
  const { fight, crowd } = await crowdedFight();
  const { token } = await fight.post("/links/spectator");
  const latecomer = await Socket.open(b, fight.id);
  await latecomer.hello(fight.tokens.spectator);
  await fight.on(b).join(token);
  for (const socket of [...crowd, latecomer]) expect(await socket.closed()).toBe(1008);
});
