import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Alarm, HEAD_START_MS } from "../../src/fights/alarm.ts";
import { LiveFight } from "../../src/fights/live-fight.ts";
import { FightRegistry } from "../../src/fights/registry.ts";
import { submit } from "../../src/fights/submit.ts";
import type { Services } from "../../src/services.ts";
import type { Database } from "../../src/store/database.ts";
import { openNewFight, openServices } from "../support/services.ts";

const HOUR_MS = 3_600_000;

let database: Database;
let services: Services;
beforeAll(async () => {
  ({ database, services } = await openServices());
});
beforeEach(async () => {
  await database.sql`delete from deadlines`;
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
afterAll(() => database.close());

/** It sweeps only once it is started. */
function newRegistry() {
  const registry = new FightRegistry(services);
  onTestFinished(() => registry.close());
  return registry;
}

async function timedFight(registry, ms) {
  const { fight, by } = await openNewFight(registry);
  await submit(fight, { by, id: "1", command: { type: "pace", deadlineSeconds: ms / 1000 } });
  await submit(fight, { by, id: "2", command: { type: "start" } });
  return fight;
}

/** A fight that was started on a node that has since gone. */
async function abandonedFight(ms) {
  const registry = newRegistry();
  const fight = await timedFight(registry, ms);
  await registry.close();
  return fight;
}

const setTime = (time) => vi.spyOn(services.store.clock, "now").mockReturnValue(time);
const stepOf = (fight) => fight?.head.views.referee.step;

describe("an alarm", () => {
  /** With an hour to go, on a clock that moves only when told to. */
  async function armedFight() {
    const fight = await LiveFight.load(services, (await abandonedFight(HOUR_MS)).id);
    vi.useFakeTimers({ now: fight.head.at });
    vi.spyOn(services.store.clock, "now").mockImplementation(() => Date.now());
    new Alarm(fight);
    return fight;
  }

  /** How many commands it has given after each of these waits. */
  async function firingsAfter(fight, waits) {
    const counts = waits.map((ms) => vi.advanceTimersByTime(ms) && fight.queue.length);
    vi.useRealTimers();
    await fight.queue.settled();
    fight.retire({});
    return counts;
  }

  test("fires one deadline after another, with no sweep and no complaint", async () => {
    const fight = await timedFight(newRegistry(), 100);
    const warn = vi.spyOn(fight.logger, "warn");
    await expect.poll(() => stepOf(fight)).toBeGreaterThan(2);
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    ["here", 0],
    ["elsewhere", HEAD_START_MS],
  ])("for an entry from %s rings once, %i ms after the deadline", async (origin, delay) => {
    const fight = await armedFight();
    fight.emit("advanced", origin);
    expect(await firingsAfter(fight, [HOUR_MS + delay - 1, 1, HOUR_MS])).toEqual([0, 1, 1]);
  });

  test("waits on if the clock has drifted back", async () => {
    const fight = await armedFight();
    vi.setSystemTime(Date.now() - 500);
    expect(await firingsAfter(fight, [HOUR_MS + 499, 1])).toEqual([0, 1]);
  });

  test("leaves memory with its fight", async () => {
    const fight = await armedFight();
    fight.retire({});
    expect(await firingsAfter(fight, [2 * HOUR_MS])).toEqual([0]);
  });

  test("is not set by an entry that lands while its node is closing", async () => {
    const registry = newRegistry();
    const fight = await timedFight(registry, HOUR_MS);
    void registry.close();
    vi.useFakeTimers();
    fight.emit("advanced", "here");
    expect(await firingsAfter(fight, [2 * HOUR_MS])).toEqual([0]);
  });

  test("tries again to move a deadline, if the store was away when the clock was put right", async () => {
    const { id, head } = await abandonedFight(HOUR_MS);
    vi.spyOn(services.store.appender, "append").mockRejectedValueOnce(new Error("Away"));
    setTime(head.at - 2 * HOUR_MS);
    const fight = await newRegistry().open(id);
    await expect.poll(() => fight.head.views.referee.dueAt).toBe(head.at - HOUR_MS);
  });

  test("gives up a deadline on which the rules throw", async () => {
    const { id, head } = await abandonedFight(HOUR_MS);
    const bug = JSON.stringify([{ type: "changed", patch: [{ op: "replace", path: "/state", value: null }] }]);
    await database.sql`insert into entries values (${id}, 4, ${head.at}, 'server', '"bug"', ${bug}, '[]')`;
    await database.sql`update deadlines set seq = 4 where fight_id = ${id}`;

    setTime(head.at + HOUR_MS);
    const fight = await newRegistry().open(id);
    await expect.poll(() => services.store.deadlines.overdue(head.at + HOUR_MS, 9)).toEqual([]);
    expect(fight.head.seq).toBe(4);
  });
});

describe("the sweep", () => {
  test("fires a deadline whose alarm found the store away", async () => {
    const { id, head } = await abandonedFight(HOUR_MS);
    const append = vi.spyOn(services.store.appender, "append").mockRejectedValueOnce(new Error("Away"));
    setTime(head.at + HOUR_MS + HEAD_START_MS);
    const registry = newRegistry();
    const fight = await registry.open(id);
    await expect.poll(() => append.mock.calls).toHaveLength(1);
    expect(stepOf(fight)).toBe(1);

    registry.start();
    await expect.poll(() => stepOf(fight)).toBe(2);
  });

  test("is not held up by a fight that cannot be read", async () => {
    const [broken, sound] = [await abandonedFight(HOUR_MS / 2), await abandonedFight(HOUR_MS)];
    await database.sql`update entries set referee_events = 'nonsense' where fight_id = ${broken.id}`;
    setTime(sound.head.at + HOUR_MS + HEAD_START_MS);
    const registry = newRegistry();
    registry.start();
    await expect.poll(() => stepOf(registry.held(sound.id))).toBe(2);
  });
});
