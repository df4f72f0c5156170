import { once } from "node:events";
import { createServer } from "node:tls";
import { startRedis } from "@affray/infra/testing";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { metric, startNode, startPair } from "../support/nodes.ts";

/** The least that the manual asks for. */
const RIGHTS = ["&affray:*", "+publish", "+subscribe", "+unsubscribe"];

test.each(["resetchannels", "-publish", "-subscribe"])(
  "a Redis user with %s is logged and treated as down, until it has its rights",
  async (loss) => {
    const { url } = await startRedis();
    const admin = new Redis(url);
    onTestFinished(() => admin.disconnect());
    const setUser = (...rules) => admin.call("acl", "setuser", "affray", ...rules);
    await setUser("on", ">secret", ...RIGHTS, loss);
    const { a, b } = await startPair({
      REDIS_URL: Object.assign(new URL(url), { username: "affray", password: "secret" }).href,
    });
    const redisIsUp = (up) =>
      expect.poll(() => Promise.all([a, b].map((node) => metric(node, "redis_up")))).toEqual([up, up]);

    await expect.poll(a.output).toMatch(/NOPERM.*Redis is away/);
    await redisIsUp(0);
    expect(a.output()).not.toContain("connected to Redis");
    const fight = await Fight.create(a);
    const [referee, spectator] = [await fight.join(), await fight.on(b).join(fight.tokens.spectator)];
    await spectator.reach(await referee.do(say("Through the database")));

    await setUser(...RIGHTS);
    await redisIsUp(1);
    // Presence travels through Redis alone.
    await expect.poll(() => referee.presence?.spectators).toBe(1);

    await setUser(loss);
    await redisIsUp(0);
    expect(a.output()).not.toContain("enableReadyCheck");
  },
);

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s sends the server names %j in its handshake", async (host, expected) => {
  const names = new Set();
  const listener = createServer({
    SNICallback(name, done) {
      names.add(name);
      done(new Error("There is no certificate."));
    },
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");

  await Promise.all([
    once(listener, "tlsClientError"),
    startNode({ REDIS_URL: `rediss://:secret@${host}:${listener.address().port}` }),
  ]);
  expect([...names]).toEqual(expected);
});
