import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { smallDisk, temporaryFolder } from "@affray/infra/testing";
import { expect, onTestFinished, test } from "vitest";
import { newId } from "../../src/fights/tokens.ts";
import { createLogger } from "../../src/logger.ts";
import { createMetrics } from "../../src/metrics.ts";
import { DiskFullError } from "../../src/store/disk.ts";
import { openEmbedded } from "../../src/store/embedded/open.ts";
import { LULL_MS, Upkeep } from "../../src/store/embedded/upkeep.ts";
import { createStore } from "../../src/store/store.ts";
import { bytesIn, MIB, placesOf } from "../support/folders.ts";

/** Random, since Postgres would compress anything else to nothing. */
const entryOf = (seq, bytes) => ({ seq, at: seq, referee: randomBytes(bytes / 2).toString("hex"), public: "[]" });

/** A store whose upkeep runs when the test says, at the time that it says. */
async function storeIn(folder) {
  const { sql, disk, close } = await openEmbedded(folder);
  onTestFinished(close);
  const store = createStore(sql, createMetrics(), disk);
  const upkeep = new Upkeep(sql, disk, folder, createLogger("silent"));
  let now = 0;
  const runUpkeep = (laterMs = 1) => {
    now += laterMs;
    return upkeep.run(now);
  };
  const newFight = (title) => ({
    id: newId(),
    groupId: newId(),
    seed: "0",
    ruleset: "r",
    title,
    opening: entryOf(1, 2),
  });

  async function addFight(title = "T") {
    const fight = newFight(title);
    await store.fights.addFirst(fight, []);
    return { ...fight, head: 1 };
  }

  async function play(fight, mib) {
    for (let count = 0; count < mib; count++, fight.head++) {
      const author = { seatId: "seat", commandId: `${fight.head}`, tokenHash: null };
      const append = { fightId: fight.id, entry: entryOf(fight.head + 1, MIB), prior: { at: fight.head }, ...author };
      expect(await store.appender.append({ ...append, dueAt: null, ended: false, nextFightId: null })).toBeDefined();
      await runUpkeep();
    }
    return fight;
  }

  await runUpkeep();
  return { store, runUpkeep, newFight, addFight, play };
}

test("playing and deleting three times leaves the folder as small as it began", async () => {
  const folder = temporaryFolder();
  const { store, runUpkeep, addFight, play } = await storeIn(folder);
  const empty = bytesIn(folder);
  for (let time = 0; time < 3; time++) {
    const fight = await play(await addFight(), 20);
    expect(bytesIn(folder)).toBeGreaterThan(empty + 20 * MIB);
    await store.fights.remove(fight);
    await runUpkeep(10 * LULL_MS);
    expect(bytesIn(folder)).toBeLessThan(empty + MIB);
  }
}, 240_000);

test("a large store in play reuses a deleted fight's room at once, and is rewritten only in a lull", async () => {
  const folder = temporaryFolder();
  const { store, runUpkeep, addFight, play } = await storeIn(folder);
  const [tables, wal] = [join(folder, "postgres/base"), join(folder, "postgres/pg_wal")];
  const [deleted, kept] = [await play(await addFight("Secret title"), 10), await play(await addFight(), 30)];
  expect(bytesIn(wal)).toBeLessThanOrEqual(32 * MIB);
  const before = bytesIn(tables);

  await store.fights.remove(deleted);
  await runUpkeep();
  await play(kept, 5);
  await runUpkeep(LULL_MS - 1);
  expect(Math.abs(bytesIn(tables) - before)).toBeLessThan(MIB);

  await runUpkeep();
  expect(bytesIn(tables)).toBeLessThan(before - 4 * MIB);
  expect(placesOf("Secret title", folder)).toEqual([]);
  expect(await store.fights.find(kept.id)).toMatchObject({ head: 36 });
}, 240_000);

test("a store that has filled its own disk takes writes again when a fight is deleted", async () => {
  const { store, runUpkeep, newFight, addFight, play } = await storeIn((await smallDisk(240)).path);
  const [kept, deleted] = [await play(await addFight(), 20), await addFight()];
  await expect(play(deleted, 240)).rejects.toThrow(DiskFullError);
  await expect(store.ping()).rejects.toThrow(DiskFullError);

  await store.fights.remove(deleted);
  await runUpkeep();
  await play(kept, 1);

  // A restore that is larger than the disk is stopped part way, and can be deleted.
  const [huge, entry] = [newFight("Huge"), entryOf(0, MIB / 8)];
  async function restore() {
    await store.restores.begin(huge, 0);
    for (let seq = 1; seq <= 2000; seq++) await store.restores.addPage(huge.id, [{ ...entry, seq }], 0);
  }
  await expect(restore()).rejects.toThrow(DiskFullError);
  await store.fights.remove(huge);
  await runUpkeep(10 * LULL_MS);
  await runUpkeep(LULL_MS);
  await play(kept, 1);
  expect(await store.fights.all()).toMatchObject([{ id: kept.id }]);
}, 240_000);
