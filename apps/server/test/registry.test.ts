import { freshDatabase } from "@affray/infra/testing";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { inProcessBus } from "../src/bus/bus.ts";
import { createFight } from "../src/fights/lifecycle.ts";
import { FightRegistry, IDLE_MS } from "../src/fights/registry.ts";
import { decide, submit } from "../src/fights/submit.ts";
import { createLogger } from "../src/logger.ts";
import { createMetrics } from "../src/metrics.ts";
import type { Services } from "../src/services.ts";
import { CROWD, enterRoom, fightFor, TRUSTED_MS } from "../src/sockets/admission.ts";
import { connectToPostgres, type Database } from "../src/store/database.ts";
import { createStore } from "../src/store/store.ts";
import { SKIRMISH, say } from "./support/fight.ts";

let database: Database;
let services: Services;
beforeAll(async () => {
  database = await connectToPostgres(await freshDatabase());
  const metrics = createMetrics();
  services = { store: createStore(database.sql, metrics), bus: inProcessBus, logger: createLogger("silent"), metrics };
});
afterAll(() => database.close());

async function openNewFight(registry = new FightRegistry(services)) {
  const { id, tokens } = (await createFight(services, SKIRMISH)).value;
  const fight = await registry.open(id);
  return { fight, by: fight.group.admit(tokens.referee).value };
}

test("an idle fight leaves memory and comes back as it was, and a watched one stays", async () => {
  const registry = new FightRegistry(services);
  const [idle, watched] = [await openNewFight(registry), await openNewFight(registry)];
  await submit(idle.fight, { by: idle.by, id: "1", command: { type: "start" } });
  watched.fight.watchers = 1;
  registry.evictIdle(Date.now() + IDLE_MS + 1);

  expect(await registry.open(watched.fight.id)).toBe(watched.fight);
  const reloaded = await registry.open(idle.fight.id);
  expect(reloaded).not.toBe(idle.fight);
  expect(reloaded.head).toEqual(idle.fight.head);
});

test("a node that is behind refuses nothing that the true log allows", async () => {
  const { fight, by } = await openNewFight();
  const behind = await new FightRegistry(services).open(fight.id);
  await submit(fight, { by, id: "1", command: { type: "start" } });
  expect(await submit(behind, { by, id: "2", command: { type: "resolve", step: 1 } })).toEqual({ ok: true, value: 3 });
});

test("a bug in the rules refuses its command", async () => {
  const { fight, by } = await openNewFight();
  const broken = { ...fight.head, views: {} };
  const decision = await decide(fight, broken, { by, id: "1", command: say("Hi") }, Date.now());
  expect(decision.refusal.code).toBe("rules_failed");
});

test("a seat that is lost while its hello is being answered is not let in", async () => {
  const { fight, by } = await openNewFight();
  await services.store.seats.setToken(by.seat.id, "another");
  await fight.refresh();
  await expect(enterRoom(fight, by, { open: true }, {})).rejects.toMatchObject({ refusal: { code: "unauthorized" } });
});

test("only a spectator who joins a crowd is judged without the store, and only by a copy that was checked of late", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const registry = new FightRegistry(services);
  const { id, tokens } = (await createFight(services, SKIRMISH)).value;
  const fight = await registry.open(id);
  const stamps = vi.spyOn(services.store.fights, "stamps");
  async function queriesFor(token, watchers) {
    stamps.mockClear();
    fight.watchers = watchers;
    await fightFor(registry, id, { token });
    return stamps.mock.calls.length;
  }

  expect(await queriesFor(tokens.spectator, CROWD)).toBe(0);
  expect(await queriesFor(tokens.spectator, CROWD - 1)).toBe(1);
  expect(await queriesFor(tokens.referee, CROWD)).toBe(1);
  vi.advanceTimersByTime(TRUSTED_MS);
  expect(await queriesFor(tokens.spectator, CROWD)).toBe(1);
  expect(await queriesFor(tokens.spectator, CROWD)).toBe(0);
});
