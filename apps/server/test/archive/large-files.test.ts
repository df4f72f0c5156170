import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, request } from "node:http";
import { startServer, temporaryFolder } from "@affray/infra/testing";
import postgres from "postgres";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { affray, fileOf, inRoot, oneLine, run } from "../support/command.ts";
import { exported, foughtOn, joinLines, parseLines, playRounds, restoreOn } from "../support/exports.ts";
import { Fight, say } from "../support/fight.ts";
import { type Node, query, SMALL_HEAP, startNode } from "../support/nodes.ts";
import { range } from "../support/socket.ts";

const MIB = 2 ** 20;
const SLOW = { timeout: 600_000 };

let node: Node;
let small: string;
beforeAll(async () => {
  node = await startNode({ ...SMALL_HEAP, TMPDIR: temporaryFolder() });
  small = await exported(await foughtOn(node), "?as=referee");
});

const rowsIn = ({ env }) =>
  query(env.DATABASE_URL, "select (select count(*) from groups) as groups, (select count(*) from entries) as entries");

/** Runs `affray` under that heap, with a file on its standard input. */
function affrayFrom(path, megabytes, ...args) {
  const command = [process.execPath, `--max-old-space-size=${megabytes}`, inRoot("bin/affray.js"), ...args];
  return run("/bin/sh", ["-c", '"$@" < "$0"', path, ...command], SLOW);
}

/** The small export, with more entries that each make this change to the referee's view. */
function withChanges(count, operationOf) {
  const [header, ...entries] = parseLines(small);
  const more = range(1, count).map((nth) => {
    const events = [{ type: "changed", patch: [operationOf(nth)] }];
    return { seq: header.head + nth, at: 1, events, publicEvents: [] };
  });
  return joinLines([{ ...header, head: header.head + count }, ...entries, ...more]);
}

describe("under a heap of 256 MB, four at once are refused", SLOW, () => {
  const junk = (count) => (nth) => ({ op: "add", path: `/junk${nth}`, value: Array(count).fill({}) });
  const newKeys = (count) => (nth) => {
    const value = Object.fromEntries(range(1, count).map((key) => [`${nth}.${key.toString(36)}`, 0]));
    return { op: "add", path: `/junk${nth}`, value };
  };

  test.each([
    ["32 MiB of newlines", () => "\n".repeat(32 * MIB), "mostly empty lines"],
    ["one line of 64 MiB", () => "⚔".padEnd(64 * MIB, "x"), "Line 1: It is too large"],
    ["one line of 8 MiB of empty objects", () => `[${"{},".repeat(2.7e6)}0]`, "Line 1: It is too large"],
    ["one line of brackets", () => "[".repeat(1e6) + "]".repeat(1e6), "Line 1: This is not the header"],
    ["small lines that add up to a huge view", () => withChanges(60, junk(100_000)), "The fight is too large"],
    ["large lines of ever new keys", () => withChanges(3, newKeys(400_000)), "The fight is too large"],
  ])("for %s, and leave nothing behind", async (_, make, words) => {
    const [file, before] = [Buffer.from(make()), await rowsIn(node)];
    const answers = await Promise.all(range(1, 4).map(() => restoreOn(node, file)));
    for (const { body } of answers) expect(body.message).toContain(words);
    expect([await rowsIn(node), readdirSync(node.env.TMPDIR)]).toEqual([before, []]);
  });
});

describe("a battle of 500 that exports as over 32 MiB", SLOW, () => {
  let file: string;
  let path: string;
  const entriesOf = (text) => text.slice(text.indexOf("\n"));
  const isWhole = async (copy) => entriesOf(await exported(copy, "?as=referee")) === entriesOf(file);

  beforeAll(async () => {
    const combatants = ["north", "south"].map((side) => ({ from: "gargoyle", side, count: 250, hp: 10_000 }));
    const fight = await Fight.create(node, { ruleset: "holmes", combatants });
    await fight.do({ type: "start" });
    await playRounds(fight, 24);
    await fight.do({ type: "end" });
    file = await exported(fight, "?as=referee");
    path = fileOf(file);
    expect(file.length).toBeGreaterThan(32 * MIB);
  }, SLOW.timeout);

  test("is restored four times at once under a heap of 256 MB, once by `affray restore`", async () => {
    const byCommand = affrayFrom(path, 64, "restore", path, "--server", node.url, "--json");
    const answers = await Promise.all(range(1, 3).map(() => restoreOn(node, file)));
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
    const { id, tokens } = JSON.parse((await byCommand).stdout);
    expect(await isWhole(new Fight(node, id, tokens))).toBe(true);
  });

  test("is verified from a pipe under a heap of 48 MB", async () => {
    expect(await affrayFrom(path, 48, "verify", "-")).toMatchObject({ code: 0, stderr: "" });
  });
});

test("`affray verify` stops at a line that it cannot hold", async () => {
  const path = fileOf(Buffer.alloc(64 * MIB, "x"));
  expect(await affrayFrom(path, 48, "verify", path)).toEqual({ code: 2, ...oneLine("Line 1: It is too large") });
});

test("`affray restore` reads a pipe, and with --direct needs no server", SLOW, async () => {
  const direct = ["--direct", "--database-url", node.env.DATABASE_URL];
  for (const flags of [["--server", node.url], direct]) {
    const { id, tokens } = JSON.parse(
      (await affrayFrom(fileOf(small), 256, "restore", "-", "--json", ...flags)).stdout,
    );
    await playRounds(new Fight(node, id, tokens), 1);
  }
  expect(await affrayFrom(fileOf("# Notes"), 256, "restore", "-", ...direct)).toEqual({
    code: 2,
    ...oneLine("Line 1"),
  });
});

test("`affray restore --direct` makes the store in a new folder", SLOW, async () => {
  const data = ["--data", `${temporaryFolder()}/new`, "--json"];
  const { id } = JSON.parse((await affray("restore", fileOf(small), "--direct", ...data)).stdout);
  expect(JSON.parse((await affray("fights", ...data)).stdout)).toMatchObject([{ id }]);
});

test("`affray restore` tells a lost connection from a server that is not there", async () => {
  const server = createServer(({ socket }) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const args = ["restore", fileOf(small), "--server", `http://127.0.0.1:${server.address().port}`];
  const cutOff = await affray(...args);
  await once(server.close(), "close");
  expect(cutOff).toEqual({ code: 1, ...oneLine("connection was lost.*whole or not at all") });
  expect(await affray(...args)).toEqual({ code: 1, ...oneLine("could not be reached") });
});

test("the embedded store goes on serving while a file is on its way", SLOW, async () => {
  const embedded = await startServer();
  const upload = request(`${embedded.url}/v1/restore`, { method: "POST" });
  upload.write(small.slice(0, -10));
  await (await Fight.create(embedded)).do(say("Still here."));
  const [response] = await once(upload.end(small.slice(-10)), "response");
  expect(response.resume().statusCode).toBe(201);
});

test("a server that cannot write to its temporary folder takes 32 MiB, and says why it cannot take more", async () => {
  const readOnly = await startNode({ TMPDIR: `${temporaryFolder()}/missing` });
  const file = Buffer.alloc(32 * MIB + 1, `${" ".repeat(999)}\n`);
  file.write(small);
  expect((await restoreOn(readOnly, file.subarray(0, -1))).status).toBe(201);
  const { body } = await restoreOn(readOnly, file);
  expect(body).toEqual({ code: "unavailable", message: expect.stringContaining("temporary folder") });
});

describe("a restore that has stored its entries but not its seats", SLOW, () => {
  async function halfStored() {
    const node = await startNode();
    const sql = postgres(node.env.DATABASE_URL, { max: 1 });
    onTestFinished(() => sql.end());
    await sql.unsafe("begin; lock seats in share mode");
    const answer = restoreOn(node, small).catch(() => undefined);
    const waiting = "select pid from pg_locks where relation = 'seats'::regclass and not granted";
    await expect.poll(() => query(node.env.DATABASE_URL, waiting)).toHaveLength(1);
    expect(await sql`select listed from fights`).toEqual([{ listed: false }]);
    return { node, sql, answer, waiting };
  }
  const NONE = [{ groups: "0", entries: "0" }];

  test("is deleted at once if it fails", async () => {
    const { node, sql, answer, waiting } = await halfStored();
    await sql.unsafe(`select pg_cancel_backend(pid) from (${waiting}) as waiting; commit`);
    expect((await answer).status).toBeGreaterThanOrEqual(500);
    expect(await rowsIn(node)).toEqual(NONE);
  });

  test("is swept, group and all, if its node is killed", async () => {
    const { node, sql } = await halfStored();
    await node.kill();
    await sql.unsafe("commit");
    await sql`update fights set created_at = created_at - 3600000`;
    await node.restart();
    await expect.poll(() => rowsIn(node)).toEqual(NONE);
  });
});
