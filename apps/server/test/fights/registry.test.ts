import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createFight } from "../../src/fights/lifecycle.ts";
import { FightRegistry, IDLE_MS } from "../../src/fights/registry.ts";
import { decide, submit } from "../../src/fights/submit.ts";
import type { Services } from "../../src/services.ts";
import { CROWD, enterRoom, fightForHello, TRUSTED_MS } from "../../src/sockets/admission.ts";
import type { Database } from "../../src/store/database.ts";
import { SKIRMISH, say } from "../support/fight.ts";
import { openNewFight, openServices } from "../support/services.ts";

let database: Database;
let services: Services;
beforeAll(async () => {
  ({ database, services } = await openServices());
});
afterAll(() => database.close());

test("an idle fight leaves memory and comes back as it was, and a watched one stays", async () => {
  const registry = new FightRegistry(services);
  const [idle, watched] = [await openNewFight(registry), await openNewFight(registry)];
  await submit(idle.fight, { by: idle.by, id: "1", command: { type: "start" } });
  watched.fight.watchers = 1;
  registry.evictIdle(performance.now() + IDLE_MS + 1);

  expect(await registry.open(watched.fight.id)).toBe(watched.fight);
  const reloaded = await registry.open(idle.fight.id);
  expect(reloaded).not.toBe(idle.fight);
  expect(reloaded.head).toEqual(idle.fight.head);
});

test("a fight stays in memory while a command is under way, however long that takes", async () => {
  const registry = new FightRegistry(services);
  const { fight, by } = await openNewFight(registry);
  const answer = submit(fight, { by, id: "1", command: say("Hi") });
  registry.evictIdle(performance.now() + IDLE_MS + 1);
  expect(await answer).toEqual({ ok: true, value: 2 });
});

test("a node that is behind refuses nothing that the true log allows", async () => {
  const { fight, by } = await openNewFight(new FightRegistry(services));
  const behind = await new FightRegistry(services).open(fight.id);
  await submit(fight, { by, id: "1", command: { type: "start" } });
  expect(await submit(behind, { by, id: "2", command: { type: "resolve", step: 1 } })).toEqual({ ok: true, value: 3 });
});

test("a bug in the rules refuses its command", async () => {
  const { fight, by } = await openNewFight(new FightRegistry(services));
  const broken = { ...fight.head, views: {} };
  const decision = await decide(fight, broken, { by, id: "1", command: say("Hi") }, Date.now());
  expect(decision.refusal.code).toBe("rules_failed");
});

test("a seat that is lost while its hello is being answered is not let in", async () => {
  const { fight, by } = await openNewFight(new FightRegistry(services));
  await services.store.seats.setToken(by.seat.id, "another");
  await fight.refresh();
  await expect(enterRoom(fight, by, { open: true }, {})).rejects.toMatchObject({ refusal: { code: "unauthorized" } });
});

test("only a spectator who joins a crowd is judged without the store, and only by a copy that was checked of late", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const registry = new FightRegistry(services);
  const { id, tokens } = (await createFight(services, SKIRMISH)).value;
  const fight = await registry.open(id);
  const versions = vi.spyOn(services.store.fights, "versions");
  async function queriesFor(token, watchers) {
    versions.mockClear();
    fight.watchers = watchers;
    await fightForHello(registry, id, { token });
    return versions.mock.calls.length;
  }

  expect(await queriesFor(tokens.spectator, CROWD)).toBe(0);
  expect(await queriesFor(tokens.spectator, CROWD - 1)).toBe(1);
  expect(await queriesFor(tokens.referee, CROWD)).toBe(1);
  vi.advanceTimersByTime(TRUSTED_MS);
  expect(await queriesFor(tokens.spectator, CROWD)).toBe(1);
  expect(await queriesFor(tokens.spectator, CROWD)).toBe(0);
});
