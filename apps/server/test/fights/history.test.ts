import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { PAGE_ENTRIES, readPage, readSnapshot, SNAPSHOT_BYTES } from "../../src/fights/fold.ts";
import { History } from "../../src/fights/history.ts";
import { FightRegistry } from "../../src/fights/registry.ts";
import type { Services } from "../../src/services.ts";
import type { Database } from "../../src/store/database.ts";
import { PAGE_BYTES } from "../../src/store/entries.ts";
import { openNewFight, openServices } from "../support/services.ts";

const TRY_AGAIN = { refusal: { code: "unavailable" } };

let database: Database;
let services: Services;
beforeAll(async () => {
  ({ database, services } = await openServices());
});
afterAll(() => database.close());

const ownerOf = (id) => ({ id, services, share: services.scheduler.shareOf(id) });
const historyOf = (id, head) => new History((after, through) => readPage(ownerOf(id), after, through, "test"), head);

/** The id of a fight whose log has that many entries, all but the first with no events, but padded to a size. */
async function logOf(length, bytes = 0) {
  const { id, head } = (await openNewFight(new FightRegistry(services))).fight;
  await database.sql`
    insert into entries select ${id}, seq, ${head.at}, 'server', seq::text, '[]' || repeat(' ', ${bytes}), '[]'
    from generate_series(2, ${length}::integer) as seq`;
  return id;
}

test("every cursor gets the entries that follow it, while the log grows under its readers", async () => {
  const { entries } = services.store;
  const id = await logOf(80);
  const log = [...(await entries.between(id, 0, 80))];
  const history = historyOf(id, 10);
  for (const entry of log.slice(10)) {
    history.push(entry);
    for (let cursor = 0; cursor < entry.seq; cursor++) expect((await history.after(cursor))[0]).toEqual(log[cursor]);
    expect(await history.after(entry.seq)).toEqual([]);
  }
});

test("a reader of entries that the store has lost is told so, and does not ask for ever", async () => {
  const id = await logOf(5);
  await expect(historyOf(id, 9).after(5)).rejects.toMatchObject(TRY_AGAIN);
  await expect(readSnapshot(ownerOf(id), 9, "test")).rejects.toMatchObject(TRY_AGAIN);
});

test("pages stay in memory only for a while, and only so many", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const between = vi.fn(async () => [{ referee: "[]", public: "[]" }]);
  const history = new History(between, 100 * PAGE_ENTRIES);
  async function queriesToReadAll() {
    between.mockClear();
    for (let page = 0; page < 100; page++) await history.after(page * PAGE_ENTRIES);
    return between.mock.calls.length;
  }

  expect(await queriesToReadAll()).toBe(100);
  expect(await queriesToReadAll()).toSatisfy((queries) => queries > 50 && queries < 100);
  vi.advanceTimersByTime(60_000);
  expect(await queriesToReadAll()).toBe(100);
});

test("a fight opens though its snapshot cannot be saved", async () => {
  const id = await logOf(PAGE_ENTRIES + 1);
  const save = vi.spyOn(services.store.snapshots, "save").mockRejectedValueOnce(new Error("The disk is full"));
  expect((await new FightRegistry(services).open(id)).head.seq).toBe(PAGE_ENTRIES + 1);
  expect(save).toHaveBeenCalledOnce();
});

test("large entries are read a few at a time, few stay in memory, and every cursor still gets what follows it", async () => {
  const id = await logOf(20, PAGE_BYTES / 2);
  const history = historyOf(id, 20);
  const pages = [];
  for await (const page of history.pages(1, 20)) pages.push(page);
  expect(pages.map((page) => page.length)).toEqual([2, 2, 2, 2, 2, 2, 2, 2, 2, 1]);
  for (let cursor = 0; cursor < 20; cursor++) expect((await history.after(cursor))[0].seq).toBe(cursor + 1);

  const growing = historyOf(id, 1);
  for (const entry of pages.flat()) growing.push(entry);
  expect([growing.recentAfter(16), growing.recentAfter(17)?.length]).toEqual([undefined, 3]);
});

test("snapshots follow bytes as well as entries, so a read of large entries folds only a few", async () => {
  const id = await logOf(14, SNAPSHOT_BYTES / 4);
  const fight = await new FightRegistry(services).open(id);
  const saved = await database.sql`select seq from snapshots where fight_id = ${id} order by seq`;
  expect(saved.map(({ seq }) => seq)).toEqual([5, 9, 13]);

  const between = vi.spyOn(services.store.entries, "between");
  onTestFinished(() => between.mockRestore());
  const reads = await Promise.all(Array.from({ length: 50 }, () => fight.snapshotAt(11, "spectator")));
  expect(new Set(reads).size).toBe(1);
  expect(between.mock.calls.map(([, after]) => after)).toEqual([9, 10]);
});
