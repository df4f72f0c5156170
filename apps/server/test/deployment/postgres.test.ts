import { chmodSync } from "node:fs";
import { join } from "node:path";
import { freePort, freshDatabase, Relay, startPostgres, startPrimary, temporaryFolder } from "@affray/infra/testing";
import { describe, expect, inject, test } from "vitest";
import { affray, fileOf, oneLine } from "../support/command.ts";
import { Fight, SKIRMISH, say } from "../support/fight.ts";
import { http, query, startNode } from "../support/nodes.ts";
import { eventsOf, Socket } from "../support/socket.ts";

const serve = (url, ...flags) => affray("serve", "--port", "0", "--database-url", url, ...flags);
const readiness = (node) => expect.poll(() => http(node, "GET", "/readyz"), { timeout: 40_000 });
const READY = { status: 200 };
const unavailable = (words) => ({ status: 503, body: { code: "unavailable", message: expect.stringMatching(words) } });
const nameOf = (url) => new URL(url).pathname.slice(1);
const withHosts = (url, ...urls) => url.replace(new URL(url).host, urls.map((each) => new URL(each).host).join());

/** Sends the command until it is accepted, as a client does. */
async function resend(socket, text) {
  await expect.poll(() => socket.command(say(text), text), { timeout: 40_000 }).toMatchObject({ type: "accepted" });
}

describe("a Postgres that is not up yet", () => {
  test("is waited for by a node that listens and says why it is not ready", async () => {
    const postgres = await startPostgres();
    await postgres.stop();
    const node = await startNode({ DATABASE_URL: postgres.url });
    const waiting = unavailable("waiting for its database, which is not answering");
    expect(await http(node, "GET", "/readyz")).toMatchObject(waiting);
    expect(await http(node, "POST", "/v1/fights", undefined, SKIRMISH)).toMatchObject(waiting);
    expect(await (await Socket.open(node, "a".repeat(20))).hello("token")).toMatchObject({ retry: true });
    for (const path of ["/healthz", "/metrics", "/"]) expect(await http(node, "GET", path)).toMatchObject(READY);
    expect(node.output()).toMatch(/ECONNREFUSED.*waiting up to 60 s/);

    await postgres.start();
    await readiness(node).toMatchObject(READY);
    expect(await (await Fight.create(node)).do(say("At last"))).toBe(2);
    expect(node.output()).not.toContain(new URL(postgres.url).password);
  });

  test("is given up on after the stated time, or at a signal, and by other commands at once", async () => {
    const url = `postgres://me@127.0.0.1:${await freePort()}/db`;
    expect(await serve(url, "--database-wait", "1")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/\nerror: Cannot use the database .*ECONNREFUSED.* Gave up after 1 s.*\n$/),
    });
    expect(await (await startNode({ DATABASE_URL: url })).stop()).toBe(0);
    expect(await affray("fights", "--database-url", url)).toEqual({ code: 1, ...oneLine("ECONNREFUSED") });
  });
});

describe("a read-only Postgres", () => {
  test.each([
    ["some", 0],
    ["all", 100],
  ])("makes a node unready while it lasts, when %s of its sessions began under the setting", async (_, ended) => {
    const node = await startNode();
    const [url, admin] = [node.env.DATABASE_URL, inject("postgresUrl")];
    const fight = await Fight.create(node);
    const socket = await fight.join();
    const openMoreSessions = () => Promise.all(Array.from({ length: 30 }, () => http(node, "GET", "/readyz")));

    await query(admin, `alter database ${nameOf(url)} set default_transaction_read_only = on`);
    const sessions = `select pid from pg_stat_activity where datname = '${nameOf(url)}' limit ${ended}`;
    await query(admin, `select pg_terminate_backend(pid) from (${sessions}) as sessions`);
    await expect.poll(openMoreSessions).toMatchObject(Array(30).fill(unavailable("read-only")));
    expect(await socket.command(say("Later"), "Later")).toMatchObject({ code: "unavailable", retry: true });
    expect(await fight.get()).toMatchObject({ head: 1 });
    await expect.poll(node.output).toMatch(/it is read-only.*not ready/);

    await query(admin, `alter database ${nameOf(url)} reset default_transaction_read_only`);
    await readiness(node).toMatchObject(READY);
    await resend(socket, "Later");
    await Promise.all(Array.from({ length: 30 }, () => Fight.create(node)));
    expect(eventsOf(socket.entries, "said")).toHaveLength(1);
  });

  test("that is a standby is waited for, and used once it is promoted", async () => {
    const primary = await startPrimary();
    const [standby, address] = [await primary.startReplica(), await Relay.to(primary.url)];
    const running = await startNode({ DATABASE_URL: address.url });
    const fight = await Fight.create(running);
    const socket = await fight.join();
    await standby.catchUp();
    address.pointAt(standby.url);
    await primary.stop();

    const starting = await startNode({ DATABASE_URL: standby.url });
    await readiness(running).toMatchObject(unavailable("^The database is read-only"));
    await readiness(starting).toMatchObject(unavailable("waiting for its database, which is read-only"));

    await standby.promote();
    for (const node of [running, starting]) await readiness(node).toMatchObject(READY);
    await resend(socket, "Promoted");
    expect(await fight.on(starting).do(say("Here too"))).toBe(3);
  }, 120_000);
});

describe("a URL with several hosts", () => {
  test("passes over a host that is down and a standby, and fails over when the standby is promoted", async () => {
    const primary = await startPrimary();
    const standby = await primary.startReplica();
    const hosts = withHosts(primary.url, `postgres://127.0.0.1:${await freePort()}`, standby.url, primary.url);
    const node = await startNode({ DATABASE_URL: `${hosts}?target_session_attrs=read-write` });
    const socket = await (await Fight.create(node)).join();
    await standby.catchUp();

    await primary.stop();
    await readiness(node).toMatchObject({ status: 503 });
    await standby.promote();
    await resend(socket, "Moved");
    expect(await query(standby.url, "select max(seq) from entries")).toEqual([{ max: 2 }]);
  }, 120_000);

  test.each(["read-only", "silent"])(
    "leaves a first host that has turned %s",
    async (how) => {
      const first = await startPrimary();
      const [second, link] = [await first.startReplica(), await Relay.to(first.url)];
      const node = await startNode({ DATABASE_URL: withHosts(first.url, link.url, second.url) });
      const socket = await (await Fight.create(node)).join();
      await second.catchUp();

      if (how === "silent") link.stall();
      else {
        await query(first.url, "alter system set default_transaction_read_only = on");
        await query(first.url, "select pg_reload_conf()");
      }
      await readiness(node).toMatchObject({ status: 503 });
      await second.promote();
      await readiness(node).toMatchObject(READY);
      await resend(socket, "Moved");
      await Promise.all(Array.from({ length: 30 }, () => Fight.create(node)));
      expect(await query(second.url, "select from fights")).toHaveLength(31);
    },
    120_000,
  );
});

test("a URL may name the folder of a socket", async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o777);
  const { password, port } = new URL((await startPrimary({ unix_socket_directories: folder })).url);
  await Fight.create(
    await startNode({ DATABASE_URL: `postgres://postgres:${password}@/postgres?host=${folder}&port=${port}` }),
  );
});

test("what time cannot cure is one clear line at once, with no password", async () => {
  const url = await freshDatabase();
  const wrongPassword = Object.assign(new URL(url), { password: "hunter2" }).href;
  for (const [wrong, words] of [
    [wrongPassword, "password authentication failed"],
    [withHosts(wrongPassword, url, `postgres://127.0.0.1:${await freePort()}`), "authentication failed.*ECONNREFUSED"],
    [`${url}_mistyped`, "does not exist"],
    [`${wrongPassword}?sslrootcert=${join(temporaryFolder(), "ca.pem")}`, "no such file.*ca.pem"],
    [`${wrongPassword}?sslrootcert=${fileOf("")}`, "does not support SSL"],
    [`${wrongPassword}?channel_binding=maybe`, "channel_binding"],
  ]) {
    const result = await serve(wrong);
    expect(result).toEqual({ code: 1, ...oneLine(words) });
    expect(result.stderr).not.toContain("hunter2");
  }
});

describe("a database's encoding", () => {
  async function databaseIn(encoding) {
    const url = `${await freshDatabase()}_${encoding.toLowerCase()}`;
    await query(
      inject("postgresUrl"),
      `create database ${nameOf(url)} encoding '${encoding}' locale 'C' template template0`,
    );
    return url;
  }

  test.each(["WIN1252", "LATIN1"])("is refused if it is %s, before anything is written", async (encoding) => {
    const url = await databaseIn(encoding);
    expect(await serve(url)).toEqual({ code: 1, ...oneLine(`encoding is ${encoding}.*UTF8`) });
    expect(await query(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
  });

  test("may be SQL_ASCII, which keeps any text", async () => {
    const node = await startNode({ DATABASE_URL: await databaseIn("SQL_ASCII") });
    const fight = await Fight.create(node);
    await fight.do(say("⚔️"));
    await node.restart();
    expect(eventsOf(await fight.log(), "said")).toMatchObject([{ text: "⚔️" }]);
  });
});
