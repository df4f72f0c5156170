import { freshDatabase, startServer } from "@affray/infra/testing";
import { api, LIMITS } from "@affray/protocol/client";
import { RULESETS, simulate } from "@affray/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkerPool } from "../../src/workers/pool.ts";
import { TRIAL_POOL } from "../../src/workers/trials.ts";

const HOST_KEY = "speak-friend-and-enter";

const skirmish = (each = {}) => ({
  ruleset: "mls",
  combatants: [
    { from: "dwarf-warrior", count: 3, side: "dwarves", ...each },
    { from: "ork-warrior", count: "1d4+2", side: "orks", ...each },
  ],
});

/** Every run goes to the round limit, so no machine plays them all in time. */
const ENDLESS = { ...skirmish({ count: 3, hp: 10_000 }), runs: LIMITS.trialRuns };

const server = await startServer({
  env: { DATABASE_URL: await freshDatabase(), AFFRAY_HOST_KEY: HOST_KEY, AFFRAY_RATE_LIMITS: "off" },
});
const host = api({ url: server.url, token: HOST_KEY });

test("a trial is what the simulator gives for that seed", async () => {
  const trial = await host.trial({ ...skirmish(), runs: 20, seed: "ford" });
  expect(trial).toMatchObject({ ok: true, value: { runs: 20, seed: "ford" } });
  expect(trial).toEqual(simulate(RULESETS, skirmish(), { runs: 20, seed: "ford" }));
});

test("a trial needs the host key", async () => {
  expect(await api({ url: server.url }).trial(skirmish())).toMatchObject({ refusal: { code: "unauthorized" } });
});

test.each([
  [{ runs: LIMITS.trialRuns + 1 }, `encounter.runs must be at most ${LIMITS.trialRuns}`, "runs"],
  [{ combatants: [{ from: "ork-warior", side: "orks" }] }, 'has no "ork-warior"', "combatants[0].from"],
  [{ combatants: [{ from: "ork-warrior", side: "orks" }] }, "all on one side", "combatants"],
])("%j is refused with its cause", async (change, cause, field) => {
  const { refusal } = await host.trial({ ...skirmish(), ...change });
  expect(refusal).toEqual({ code: "invalid", message: expect.stringContaining(cause), field: `encounter.${field}` });
});

test("a long trial reports the runs that it had time for, and a live fight plays on meanwhile", async () => {
  const { id, tokens } = (await host.createFight(skirmish({ hp: 900 }))).value;
  const referee = api({ url: server.url, token: tokens.referee });
  await referee.command(id, { type: "start" });

  const asked = host.trial(ENDLESS);
  for (let step = 0; step < 3; step++)
    expect(await referee.command(id, { type: "resolve" })).toMatchObject({ ok: true });
  expect(await Promise.race([asked, "still running"])).toBe("still running");

  const trial = await asked;
  expect(trial.value.runs).toBeLessThan(LIMITS.trialRuns);
  expect(trial.value.draws).toBe(trial.value.runs);
});

test("a run that never ends is cut off at its limit, and the next trial gets its turn", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const trials = new WorkerPool({ ...TRIAL_POOL, script: new URL("jobs.js", import.meta.url) });
  onTestFinished(() => trials.close());
  const stop = new AbortController();
  const endless = trials.run({ act: "spin" }, stop);
  const next = trials.run({}, new AbortController());

  await vi.advanceTimersByTimeAsync(LIMITS.trialCutOffSeconds * 1000 - 1);
  expect(stop.signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(await endless).toMatchObject({
    refusal: { code: "limit_reached", message: expect.stringContaining("too big") },
  });
  expect(await next).toEqual({ ok: true, value: expect.any(Number) });
});

test("a full line turns a trial away, and a server that stops answers those in line", async () => {
  const asked = Array.from({ length: LIMITS.trialsInLine + 1 }, () => host.trial(ENDLESS));
  expect(await Promise.race(asked)).toMatchObject({ refusal: { code: "rate_limited" } });

  expect(await server.stop()).toBe(0);
  const codes = (await Promise.all(asked)).map(({ refusal }) => refusal?.code);
  expect(codes.sort()).toEqual(["rate_limited", ...Array(LIMITS.trialsInLine).fill("unavailable")]);
});
