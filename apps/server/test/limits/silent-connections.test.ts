import { once } from "node:events";
import { connect } from "node:net";
import { LIMITS } from "@affray/protocol";
import { expect, onTestFinished, test } from "vitest";
import { say, startedFight } from "../support/fight.ts";
import { metric, SMALL_HEAP, startNode } from "../support/nodes.ts";
import { range } from "../support/socket.ts";

const CUT_OFF = 'rate_limited_total{limit="silentConnections"}';
const EXTRA = 600;

const upgrade = ({ id }) =>
  `GET /v1/fights/${id}/socket HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n` +
  "sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/** A connection that sends this and no more. It does not even answer a close. */
async function silentAfter(node, text, answered) {
  const socket = connect(node.port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  socket.resume().write(text);
  await once(socket, answered ? "data" : "connect");
  return socket;
}

test("a flood of silent connections pushes out only itself, oldest first", { timeout: 180_000 }, async () => {
  const node = await startNode({ ...SMALL_HEAP, AFFRAY_RATE_LIMITS: "on" });
  const { fight, referee } = await startedFight(node);
  const stalled = "POST /v1/fights HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{";
  // Each kind has a time limit too, so the count of those cut off is what shows that this bound did it.
  const oldest = await Promise.all([
    silentAfter(node, upgrade(fight), true),
    silentAfter(node, "GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n", true),
    silentAfter(node, stalled),
    silentAfter(node, ""),
  ]);

  const flood = [];
  while (flood.length < LIMITS.silentConnections + EXTRA) {
    flood.push(...(await Promise.all(range(1, 200).map(() => silentAfter(node, "")))));
  }
  const closed = (sockets) => sockets.filter((socket) => socket.closed).length;
  await expect.poll(() => closed([...oldest, ...flood.slice(0, 200)])).toBe(204);
  await expect.poll(() => closed(flood)).toBeGreaterThanOrEqual(EXTRA);
  expect(closed(flood.slice(-200))).toBe(0);
  expect(await metric(node, CUT_OFF)).toBeGreaterThanOrEqual(EXTRA + oldest.length);

  // From the flood's own address, a crowd comes at once, and so does the referee.
  const crowd = await Promise.all(range(1, 200).map(() => fight.join(fight.tokens.spectator)));
  await (await fight.join()).do(say("I am back."));
  const seq = await referee.do(say("I never left."));
  await Promise.all(crowd.map((spectator) => spectator.reach(seq)));
});
