import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { PAGE_ENTRIES, readSnapshot } from "../../src/fights/fold.ts";
import { History } from "../../src/fights/history.ts";
import { FightRegistry } from "../../src/fights/registry.ts";
import type { Services } from "../../src/services.ts";
import type { Database } from "../../src/store/database.ts";
import { openNewFight, openServices } from "../support/services.ts";

const NOT_FOUND = { refusal: { code: "not_found" } };

let database: Database;
let services: Services;
beforeAll(async () => {
  ({ database, services } = await openServices());
});
afterAll(() => database.close());

/** The id of a fight whose log has that many entries, all but the first with no events. */
async function logOf(length) {
  const { id, head } = (await openNewFight(new FightRegistry(services))).fight;
  await database.sql`
    insert into entries select ${id}, seq, ${head.at}, 'server', seq::text, '[]', '[]'
    from generate_series(2, ${length}::integer) as seq`;
  return id;
}

test("every cursor gets the entries that follow it, while the log grows under its readers", async () => {
  const { entries } = services.store;
  const id = await logOf(80);
  const log = [...(await entries.between(id, 0, 80))];
  const history = new History(entries, id, 10);
  for (const entry of log.slice(10)) {
    history.push(entry);
    for (let cursor = 0; cursor < entry.seq; cursor++) expect((await history.after(cursor))[0]).toEqual(log[cursor]);
    expect(await history.after(entry.seq)).toEqual([]);
  }
});

test("a reader of entries that the store has lost is told so, and does not ask for ever", async () => {
  const id = await logOf(5);
  await expect(new History(services.store.entries, id, 9).after(5)).rejects.toMatchObject(NOT_FOUND);
  await expect(readSnapshot(services, id, 9)).rejects.toMatchObject(NOT_FOUND);
});

test("pages stay in memory only for a while, and only so many", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const between = vi.fn(async () => [{}]);
  const history = new History({ between }, "long", 100 * PAGE_ENTRIES);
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
