import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PLAY, Scheduler } from "../../src/limits/scheduler.ts";

// The clock is the test's own: work takes the time that it says, and a rest passes at once.
const clock = vi.hoisted(() => ({ now: 0 }));
vi.mock("node:timers/promises", async (original) => {
  const { setImmediate } = await original();
  async function setTimeout(ms) {
    await setImmediate();
    clock.now += ms;
  }
  return { setImmediate, setTimeout };
});

let scheduler: Scheduler;
let done: string[];
beforeEach(() => {
  clock.now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  scheduler = new Scheduler(true);
  done = [];
});
afterEach(() => vi.restoreAllMocks());

const work = (group, ms, line = PLAY) =>
  scheduler.shareOf(group).run(line, () => {
    clock.now += ms;
    done.push(line === PLAY ? group : line);
  });

async function keepWorking(group, ms, times, line) {
  for (let count = 0; count < times; count++) await work(group, ms, line);
}

/** The part of the time that these groups keep the node busy, once they are known to be heavy. */
async function busyShare(groups, ms) {
  for (const group of groups) scheduler.charge(group, 1_000);
  await work(groups[0], 0);
  const start = clock.now;
  await Promise.all(groups.map((group) => keepWorking(group, ms, 10)));
  return (groups.length * ms * 10) / (clock.now - start);
}

test("a light group's work is done at once, ahead of all that heavy ones have waiting", async () => {
  await work("battle", 300);
  const waiting = [work("battle", 300), work("battle", 300)];
  void work("table", 1);
  expect(done).toEqual(["battle", "table"]);
  await Promise.all(waiting);
});

test("a burst from one group does not all slip through as light", async () => {
  const reads = Array.from({ length: 50 }, () => work("battle", 100));
  expect(done).toHaveLength(3);
  await Promise.all(reads);
  expect(done).toHaveLength(50);
});

test.each([1, 5])("%i heavy groups have a quarter of the node while a light one is at play", async (count) => {
  await work("table", 1);
  const groups = Array.from({ length: count }, (_, index) => `battle ${index}`);
  expect(await busyShare(groups, 100)).toBeCloseTo(0.25, 1);
});

test("they have all of it when nobody else needs it, or when their pieces of work are brief", async () => {
  expect(await busyShare(["battle", "siege"], 100)).toBe(1);
  await work("table", 1);
  expect(await busyShare(["battle", "siege"], 1)).toBe(1);
});

test("heavy groups share by cost, and not by commands", async () => {
  await Promise.all([keepWorking("siege", 400, 30), keepWorking("battle", 100, 60)]);
  const whileBoth = done.slice(0, done.lastIndexOf("battle"));
  expect(whileBoth.filter((group) => group === "siege").length).toSatisfy((turns) => turns >= 14 && turns <= 17);
});

test("a flood of reads does not keep its own group from playing", async () => {
  await work("battle", 300);
  const reads = Array.from({ length: 50 }, () => work("battle", 60, "spectator"));
  await work("battle", 1);
  expect(done).toEqual(["battle", "battle"]);
  await Promise.all(reads);
});

test("play has every other turn, however many are reading", async () => {
  await work("battle", 300);
  const reads = ["history", "exports", "spectator"].map((line) => work("battle", 60, line));
  await keepWorking("battle", 60, 2);
  expect(done.slice(1)).toEqual(["battle", "history", "battle"]);
  await Promise.all(reads);
});

test("a replay gains on a heavy fight that plays itself, though each step costs far more than reading it", async () => {
  const share = scheduler.shareOf("battle");
  const ENTRY = 2 ** 20;
  await work("table", 1);
  await work("battle", 300);
  let [head, cursor] = [20, 0];
  async function replay() {
    for (; cursor < head; cursor++) {
      for (const line of ["history", "spectator"]) await share.run(line, () => share.chargeBytes(ENTRY));
    }
  }
  let caughtUp = false;
  const replaying = replay().then(() => {
    caughtUp = true;
  });
  while (!caughtUp && head < 60) {
    await work("battle", 300);
    head++;
    share.allowReading(ENTRY);
    await work("table", 1);
  }
  await replaying;
  expect(head).toBeLessThan(35);
});

test("a node that is closing does the commands that wait before the reads", async () => {
  await work("battle", 300);
  const waiting = [work("battle", 60, "exports"), work("battle", 60)];
  scheduler.close();
  await Promise.all(waiting);
  expect(done.slice(1)).toEqual(["battle", "exports"]);
});

test("a group that has rested is light again, and bytes count as work", async () => {
  const share = scheduler.shareOf("battle");
  share.chargeBytes(20 * 2 ** 20);
  const turn = share.turn(PLAY);
  expect(turn).toBeInstanceOf(Promise);
  await turn;
  clock.now += 10_000;
  expect(share.turn(PLAY)).toBeUndefined();
});

test("with limits off, nothing waits", async () => {
  scheduler = new Scheduler(false);
  for (const _ of [1, 2, 3]) void work("battle", 1_000);
  expect(done).toHaveLength(3);
});
