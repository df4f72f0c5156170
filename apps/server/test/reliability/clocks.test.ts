import { readFileSync } from "node:fs";
import { freshDatabase, SkewedClock, startServer } from "@affray/infra/testing";
import { connect } from "@affray/protocol/client";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { databaseWith } from "../release/stored.ts";
import { inRoot } from "../support/command.ts";
import { exported, parseLines, restoreOn } from "../support/exports.ts";
import { Fight, say } from "../support/fight.ts";
import { type Node, query, startNode } from "../support/nodes.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const SKEWS = [
  { wrong: "fast", skew: 2 * HOUR },
  { wrong: "slow", skew: -2 * HOUR },
];

/** To the nearest ten minutes, which no test takes. */
const roughly = (ms) => Math.round(ms / (10 * MINUTE)) * 10 * MINUTE + 0;
const stepOf = async (fight) => (await fight.get()).view.step;

async function timedFight(node, deadlineSeconds = HOUR / 1000) {
  const fight = await Fight.create(node);
  await fight.do({ type: "pace", deadlineSeconds });
  await fight.do({ type: "start" });
  return fight;
}

/** Waits until a screen's clock is out by `skew`, and it counts down the first step's hour, as the page would. */
function countdownOf({ node, id, tokens }) {
  const screen = connect({ url: node.url, fight: id, token: tokens.spectator, WebSocket });
  onTestFinished(() => screen.close());
  const shown = () => ({
    skew: roughly(screen.serverNow() - Date.now()),
    step: screen.state.view?.step,
    left: roughly(screen.state.view?.dueAt - screen.serverNow()),
  });
  return (skew) => expect.poll(shown).toEqual({ skew, step: 1, left: HOUR });
}

async function expectToGoOnByItself(fight) {
  const step = await stepOf(fight);
  await fight.do({ type: "pace", deadlineSeconds: 0.1 });
  await expect.poll(() => stepOf(fight)).toBeGreaterThan(step);
  await fight.do({ type: "pace", paused: true });
}

async function expectToRestore(fight) {
  const restored = await restoreOn(fight.node, await exported(fight, "?as=referee"));
  expect(restored).toMatchObject({ status: 201 });
}

describe.each(SKEWS)("a node whose clock is two hours $wrong for good", ({ skew }) => {
  let [right, wrong]: Node[] = [];
  beforeAll(async () => {
    right = await startNode();
    wrong = await startNode({ ...right.env, ...new SkewedClock(skew).env });
  });

  test("stamps entries, counts down and fires deadlines as the others do", async () => {
    const fight = await timedFight(wrong);
    await fight.do(say("What time is it?"));
    const logged = () => /"time":(\d+).*fight created/.exec(wrong.output())?.[1];
    await expect.poll(logged).toBeDefined();
    expect(roughly(Number(logged()) - Date.now())).toBe(skew);
    for (const node of [right, wrong]) await countdownOf(fight.on(node))(0);

    await expectToGoOnByItself(fight);
    for (const { at } of await fight.log()) expect(roughly(at - Date.now())).toBe(0);
    await expectToRestore(fight);
  });
});

test("a node's clock that is set back does not lengthen the minute of a rate limit", async () => {
  const clock = new SkewedClock(2 * HOUR);
  const node = await startNode({ AFFRAY_RATE_LIMITS: "on", ...clock.env });
  const status = async () => (await restoreOn(node, "")).status;
  await expect.poll(status, { interval: 1 }).toBe(429);
  clock.set(0);
  await expect.poll(status).toBe(400);
});

describe("when the database's clock is set", () => {
  let node: Node;
  /** Postgres finds this function before its own. */
  const setClock = (skew) =>
    query(
      node.env.DATABASE_URL,
      `create or replace function public.clock_timestamp() returns timestamptz
       return pg_catalog.clock_timestamp() + interval '${skew} ms'`,
    );
  beforeAll(async () => {
    const env = { DATABASE_URL: await freshDatabase() };
    node = { env };
    await query(
      env.DATABASE_URL,
      `alter database ${env.DATABASE_URL.split("/").pop()} set search_path = public, pg_catalog`,
    );
    await setClock(0);
    node = await startNode(env);
  });

  test.each(SKEWS)("two hours $wrong and then right, every deadline keeps its time", async ({ skew }) => {
    const before = await timedFight(node);
    const showsBefore = countdownOf(before);
    await showsBefore(0);

    await setClock(skew);
    await showsBefore(skew);
    await before.do(say("Under the wrong clock"));
    const during = await timedFight(node);
    const showsDuring = countdownOf(during);
    await showsDuring(skew);

    await setClock(0);
    for (const shows of [showsBefore, showsDuring]) await shows(0);
    await expectToGoOnByItself(before);
    await expectToRestore(before);
  });

  test("right while no node runs, a deadline that was set two hours ahead fires with nobody watching", async () => {
    await setClock(2 * HOUR);
    await node.restart();
    const { id } = await timedFight(node, 1);
    await node.stop();
    const fired = async () =>
      query(
        node.env.DATABASE_URL,
        "select from entries where fight_id = $1 and command_id like '\"due:%' and at < $2",
        [id, Date.now() + HOUR],
      );
    await setClock(0);
    await node.restart();
    await expect.poll(fired).not.toEqual([]);
  });

  test("right while no node runs, a deadline that was set two hours behind is not hurried", async () => {
    const fight = await Fight.create(node);
    await fight.do({ type: "start" });
    await setClock(-2 * HOUR);
    await node.restart();
    await fight.do({ type: "pace", deadlineSeconds: HOUR / 1000 });
    await node.stop();
    await setClock(0);
    await node.restart();
    await countdownOf(fight)(0);
  });
});

test("the embedded store goes by its machine's clock, and a deadline keeps its time when that is put right", async () => {
  const clock = new SkewedClock(2 * HOUR);
  const fight = await timedFight(await startServer({ env: clock.env }));
  const shows = countdownOf(fight);
  await shows(2 * HOUR);
  clock.set(0);
  await shows(0);
  await expectToGoOnByItself(fight);
  await expectToRestore(fight);
});

describe("a fight whose times version 0.1.0 pinned in the year 2200", () => {
  const stored = (name) => readFileSync(inRoot(`apps/server/test/stored/pinned-times/${name}.jsonl`), "utf8");
  const rows = parseLines(stored("rows"));
  let node: Node;
  beforeAll(async () => {
    node = await startNode({ DATABASE_URL: await databaseWith(2, rows) });
  });

  test("goes on by itself after the upgrade", async () => {
    const fired = () => query(node.env.DATABASE_URL, `select at from entries where command_id like '"due:%'`);
    await expect.poll(fired).not.toEqual([]);
    expect(roughly((await fired())[0].at - Date.now())).toBe(0);
  });

  test("is restored from its export, and goes on", async () => {
    const { status, fight } = await restoreOn(node, stored("export"));
    expect(status).toBe(201);
    await fight.do({ type: "pace", paused: false });
    await expectToGoOnByItself(fight);
  });
});
