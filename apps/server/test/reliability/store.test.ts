import { freshDatabase, temporaryFolder } from "@affray/infra/testing";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newId } from "../../src/fights/tokens.ts";
import { createMetrics } from "../../src/metrics.ts";
import { CLIENT_OPTIONS, type Database } from "../../src/store/database.ts";
import { openEmbedded } from "../../src/store/embedded/open.ts";
import { migrate } from "../../src/store/migrate.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { connectToPostgres } from "../../src/store/postgres/connect.ts";
import { createStore, type Store } from "../../src/store/store.ts";

const AWKWARD_TEXT = "NUL \u0000, half a pair \ud83d, quotes '\" \\ {a,b} NULL";

const entryAt = (seq, events = []) => ({
  seq,
  at: 1000 + seq,
  digest: seq > 1 ? `digest ${seq}` : null,
  referee: JSON.stringify(events),
  public: "[]",
});

describe.each([
  { name: "Postgres", open: async () => connectToPostgres(await freshDatabase()) },
  { name: "PGlite", open: () => openEmbedded(temporaryFolder()) },
])("the store on $name", ({ open }) => {
  const metrics = createMetrics();
  let database: Database;
  let store: Store;
  beforeAll(async () => {
    database = await open();
    store = createStore(database.sql, metrics);
  });
  afterAll(() => database.close());

  const newFight = (groupId) => ({ id: newId(), groupId, seed: "00", ruleset: "r", title: "T", opening: entryAt(1) });

  async function addFight(fields = {}) {
    const fight = { ...newFight(newId()), ...fields };
    const seat = { id: newId(), role: "referee", name: fight.title, tokenHash: newId() };
    await store.fights.addFirst(fight, [seat]);
    return { ...fight, seat };
  }

  /** Whether it was stored. */
  async function append({ id, seat }, seq, fields = {}) {
    const author = { seatId: seat.id, commandId: `command ${seq}`, tokenHash: seat.tokenHash };
    const consequences = { dueAt: null, ended: false, nextFightId: null };
    const row = { fightId: id, entry: entryAt(seq), prior: entryAt(seq - 1), ...author, ...consequences };
    return (await store.appender.append({ ...row, ...fields })) !== undefined;
  }

  test("gives a seq to one of two rivals", async () => {
    const fight = await addFight();
    expect(await Promise.all([append(fight, 2), append(fight, 2, { commandId: "rival" })])).toEqual([true, false]);
  });

  test("leaves no gap, and builds on no entry but the one decided on", async () => {
    const fight = await addFight();
    expect(await append(fight, 3)).toBe(false);
    expect(await append(fight, 2, { prior: { ...entryAt(1), at: 7 } })).toBe(false);
    expect(await append(fight, 2, { prior: { ...entryAt(1), digest: "another" } })).toBe(false);
    expect(await store.fights.find(fight.id)).toMatchObject({ head: 1 });
  });

  test("stores a command id once for each seat", async () => {
    const fight = await addFight();
    await append(fight, 2, { commandId: "x" });
    expect(await append(fight, 3, { commandId: "x" })).toBe(false);
    expect(await append(fight, 3, { commandId: "x", seatId: "server", tokenHash: null })).toBe(true);
    expect(await store.entries.answerTo(fight.id, { seatId: fight.seat.id, commandId: "x" })).toEqual({
      ok: true,
      value: 2,
    });
    expect(await store.entries.answerTo(fight.id, { seatId: fight.seat.id, commandId: "y" })).toBeUndefined();
  });

  test("gives a command id to an entry or to a refusal, whichever comes first", async () => {
    const fight = await addFight();
    const key = (commandId) => ({ seatId: fight.seat.id, commandId });
    const refusal = { code: "not_now", message: AWKWARD_TEXT };
    for (const id of ["x", "y"]) expect(await store.entries.storeRefusal(fight.id, key(id), refusal)).toBe(true);
    expect(await append(fight, 2, key("x"))).toBe(false);
    expect(await store.entries.answerTo(fight.id, key("x"))).toEqual({ ok: false, refusal });

    expect(await append(fight, 2, key("z"))).toBe(true);
    expect(await store.entries.storeRefusal(fight.id, key("z"), refusal)).toBe(false);
    expect(await store.entries.between(fight.id, 0, 9)).toEqual([entryAt(1), entryAt(2)]);
  });

  test("stores nothing for a token that has lost its seat, and a revoked seat stays revoked", async () => {
    const fight = await addFight();
    expect(await store.seats.setToken(fight.seat.id, null)).toBe(true);
    expect(await append(fight, 2)).toBe(false);
    expect(await store.seats.setToken(fight.seat.id, "fresh")).toBe(false);
    expect(await store.fights.find(fight.id)).toMatchObject({ head: 1, seatsVersion: 2 });
  });

  test("keeps awkward text whole in events, command ids, names and titles", async () => {
    const fight = await addFight({ title: AWKWARD_TEXT });
    const entry = entryAt(2, [AWKWARD_TEXT]);
    expect(await append(fight, 2, { entry, commandId: AWKWARD_TEXT })).toBe(true);
    expect([...(await store.entries.between(fight.id, 1, 9))]).toEqual([entry]);
    expect(await store.entries.answerTo(fight.id, { seatId: fight.seat.id, commandId: AWKWARD_TEXT })).toEqual({
      ok: true,
      value: 2,
    });
    expect(await store.fights.of(fight.groupId)).toMatchObject([{ title: AWKWARD_TEXT }]);
    expect(await store.seats.of(fight.groupId)).toEqual([{ ...fight.seat, formerHashes: [] }]);
  });

  test("stores many fights' entries in one statement", async () => {
    const fights = await Promise.all([addFight(), addFight(), addFight()]);
    metrics.batches.reset();
    expect(await Promise.all(fights.map((fight) => append(fight, 2)))).toEqual([true, true, true]);
    expect(await metrics.registry.metrics()).toContain("affray_append_batch_entries_count 1\n");
  });

  test("tells a loser from the winners of the same statement", async () => {
    const [winner, loser] = await Promise.all([addFight(), addFight()]);
    await append(loser, 2);
    expect(await Promise.all([append(winner, 2), append(loser, 2, { commandId: "late" })])).toEqual([true, false]);
  });

  test("fails a bad row, and a deleted fight's, without their neighbours", async () => {
    const [good, bad, gone] = await Promise.all([addFight(), addFight(), addFight()]);
    await store.fights.remove(gone);
    const broken = { entry: { ...entryAt(2), referee: "" } };
    expect(await Promise.allSettled([append(good, 2), append(bad, 2, broken), append(gone, 2)])).toMatchObject([
      { value: true },
      { reason: { code: "23502" } },
      { value: false },
    ]);
  });

  test("sets, moves and clears a deadline with its entry, and not with a loser", async () => {
    const fight = await addFight();
    const isDueAt = async (time) => (await store.deadlines.overdue(time, 100)).includes(fight.id);
    await append(fight, 2, { dueAt: 50 });
    await append(fight, 2, { commandId: "loser" });
    expect([await isDueAt(49), await isDueAt(50)]).toEqual([false, true]);
    await append(fight, 3, { dueAt: 80 });
    await store.deadlines.drop(fight.id, 2);
    expect([await isDueAt(50), await isDueAt(80)]).toEqual([false, true]);
    await append(fight, 4);
    expect(await isDueAt(80)).toBe(false);
  });

  test("gives the longest overdue deadlines first, and drops one fight's alone", async () => {
    const [late, latest, later] = await Promise.all([addFight(), addFight(), addFight()]);
    await append(late, 2, { dueAt: 3 });
    await append(latest, 2, { dueAt: 1 });
    await append(later, 2, { dueAt: 2 });
    expect(await store.deadlines.overdue(3, 2)).toEqual([latest.id, later.id]);
    await store.deadlines.drop(latest.id, 2);
    expect(await store.deadlines.overdue(3, 2)).toEqual([later.id, late.id]);
  });

  test("lists a next fight only once an entry names it", async () => {
    const fight = await addFight();
    const next = newFight(fight.groupId);
    await store.fights.addNext(next);
    expect(await store.fights.of(fight.groupId)).toMatchObject([{ id: fight.id, ended: false, createdAt: 1001 }]);
    await append(fight, 2, { ended: true, nextFightId: next.id });
    expect(await store.fights.of(fight.groupId)).toMatchObject([
      { id: fight.id, ended: true },
      { id: next.id, ended: false },
    ]);
  });

  test("gives the versions of several fights at once, and forgets a group with its last fight", async () => {
    const [kept, gone] = await Promise.all([addFight(), addFight()]);
    await append(kept, 2);
    await store.fights.remove(gone);
    const versions = await store.fights.versions([kept, gone].map(({ id }) => ({ id, seq: 1 })));
    expect([...versions]).toEqual([[kept.id, { head: 2, entry: { seq: 1, at: 1001, digest: null }, seatsVersion: 1 }]]);
    expect(await store.seats.of(gone.groupId)).toEqual([]);
  });

  test("keeps a snapshot only of an entry that it has, however many nodes save it", async () => {
    const fight = await addFight();
    await append(fight, 2);
    const moment = { seq: 1, at: 1001, digest: null, views: JSON.stringify({ referee: { title: AWKWARD_TEXT } }) };
    await Promise.all([store.snapshots.save(fight.id, moment), store.snapshots.save(fight.id, moment)]);
    await store.snapshots.save(fight.id, { ...moment, seq: 2 });
    expect(await store.snapshots.latest(fight.id, 2)).toEqual(moment);
  });

  test("applies a new migration once and a broken one not at all, and refuses a newer schema", async () => {
    const upgraded = [...MIGRATIONS, "create table later (id integer)"];
    await expect(migrate(database.sql, [...upgraded, "nonsense"])).rejects.toThrow("syntax error");
    await migrate(database.sql, upgraded);
    await migrate(database.sql, upgraded);
    await expect(migrate(database.sql)).rejects.toThrow(`schema version ${upgraded.length}`);
  });
});

test("nodes that migrate one database at once take turns", async () => {
  const url = await freshDatabase();
  const clients = Array.from({ length: 6 }, () => postgres(url, CLIENT_OPTIONS));
  await Promise.all(clients.map((sql) => sql`select 1`));
  await Promise.all(clients.map((sql) => migrate(sql)));
  expect(await clients[0]`select version from migrations`).toHaveLength(MIGRATIONS.length);
  await Promise.all(clients.map((sql) => sql.end()));
});
