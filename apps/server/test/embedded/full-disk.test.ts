import { randomUUID } from "node:crypto";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { smallDisk, startServer, temporaryFolder } from "@affray/infra/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { affray, oneLine } from "../support/command.ts";
import { exported, foughtOn, restoreOn } from "../support/exports.ts";
import { Fight, SKIRMISH, say } from "../support/fight.ts";
import { http } from "../support/nodes.ts";

const DISK_FULL = { code: "unavailable", message: expect.stringContaining("disk is full") };
const TURNED_AWAY = { status: 503, body: DISK_FULL };

const serveOn = ({ path }) => startServer({ env: { AFFRAY_DATA: path, AFFRAY_RATE_LIMITS: "off" } });
const readiness = (node) => http(node, "GET", "/readyz");
const tryToServe = (folder) => affray("serve", "--port", "0", "--data", folder);

let disk: Awaited<ReturnType<typeof smallDisk>>;
let node: Awaited<ReturnType<typeof serveOn>>;
beforeAll(async () => {
  disk = await smallDisk(180);
  node = await serveOn(disk);
});

test.each([
  { state: "nearly full", leave: 60 },
  { state: "full to the last byte", leave: 0 },
])("a disk that is $state stops writes alone, and play goes on once there is room", async ({ leave }) => {
  const [fight, earlier] = [await foughtOn(node), await foughtOn(node)];
  const doomed = await earlier.next();
  const [socket, file] = [await fight.join(), await exported(fight, "?as=referee")];
  const log = await fight.log();
  const logged = node.output().length;
  disk.fill(leave);

  const command = { id: randomUUID(), command: say("Is there room?") };
  expect(await socket.ask({ type: "command", ...command })).toMatchObject({ type: "error", retry: true, ...DISK_FULL });
  expect(await fight.request("POST", "/commands", undefined, command)).toMatchObject(TURNED_AWAY);
  expect(await fight.request("POST", "/seats", fight.tokens.invite, { name: "Late" })).toMatchObject(TURNED_AWAY);
  expect(await fight.request("POST", "/next", undefined, {})).toMatchObject(TURNED_AWAY);
  expect(await http(node, "POST", "/v1/fights", undefined, SKIRMISH)).toMatchObject(TURNED_AWAY);
  expect(await restoreOn(node, file)).toMatchObject(TURNED_AWAY);
  expect(await readiness(node)).toMatchObject(TURNED_AWAY);
  await expect.poll(() => node.output().slice(logged)).toContain("the disk is full");

  expect(await fight.log()).toEqual(log);
  expect(await exported(fight, "?as=referee")).toEqual(file);
  expect((await fight.join()).view).toEqual(socket.view);
  const renewed = await fight.post("/links/spectator");
  expect(await fight.request("GET", "", renewed.token)).toMatchObject({ status: 200 });
  expect(await fight.request("GET", "", fight.tokens.spectator)).toMatchObject({ status: 401 });
  expect(await doomed.request("DELETE", "")).toMatchObject({ status: 204 });
  expect((await earlier.get()).view.next).toBeUndefined();

  disk.unfill();
  expect(await readiness(node)).toMatchObject({ status: 200 });
  expect(await fight.post("/commands", command)).toMatchObject({ seq: log.length + 1 });
  await expect.poll(() => node.output().slice(logged)).toContain("the disk has room again");
});

test("a full disk lets a node stop, is named at start, and with a little room lets fights be read", async () => {
  const fight = await foughtOn(node);
  const log = await fight.log();
  disk.fill();
  expect(await node.stop()).toBe(0);

  disk.fill();
  expect(await tryToServe(disk.path)).toEqual({ code: 1, ...oneLine("the disk is full") });

  disk.fill(5);
  await node.restart();
  expect(await readiness(node)).toMatchObject(TURNED_AWAY);
  expect(await fight.log()).toEqual(log);
  disk.unfill();
});

test("after a PANIC the node logs its cause and exits, and nothing that was accepted is lost", async () => {
  // A start erases what other tests deleted.
  await node.restart();
  // The WAL gets a disk of its own, which the node does not watch, with no room for one more file.
  await node.stop();
  const [wal, copy] = [join(disk.path, "postgres/pg_wal"), temporaryFolder()];
  cpSync(wal, copy, { recursive: true });
  disk.mountWithin("postgres/pg_wal", 20);
  cpSync(copy, wal, { recursive: true });
  await node.restart();

  const [kept, deleted] = [await foughtOn(node), await Fight.create(node)];
  const log = await kept.log();
  await deleted.request("DELETE", "");
  await expect.poll(node.output).toMatch(/"level":60,.*"cause":"PANIC: .*No space left on device/);
  expect(await node.stop()).toBe(1);
  expect(await tryToServe(disk.path)).toEqual({ code: 1, ...oneLine("No space left on device") });

  disk.remount("size=64m", "postgres/pg_wal");
  await node.restart();
  expect(await kept.log()).toEqual(log);
}, 240_000);

describe("at start, one line names", () => {
  test("a store that Postgres gives up on", async () => {
    await node.stop();
    writeFileSync(join(disk.path, "postgres/PG_VERSION"), "9\n");
    expect(await tryToServe(disk.path)).toEqual({ code: 1, ...oneLine("FATAL: database files are incompatible") });
  });

  test("a read-only folder, with a store or without", async () => {
    await node.stop();
    for (const { path, remount } of [disk, await smallDisk(1)]) {
      remount("ro");
      expect(await tryToServe(path)).toEqual({ code: 1, ...oneLine("read-only file system") });
    }
  });

  test("a disk that is too small for a new store, and none is begun", async () => {
    const { path } = await smallDisk(20);
    expect(await tryToServe(path)).toEqual({ code: 1, ...oneLine("the disk is full") });
    expect(readdirSync(path)).toEqual([]);
  });
});
