import { expect, test } from "vitest";
import { compare, percentile } from "../../bench/figures.ts";
import { Crowd } from "../../bench/load/crowd.ts";
import { Screen } from "../../bench/load/screen.ts";
import { EveningTable } from "../../bench/scenarios/evening.ts";
import { Affray } from "../../bench/servers/affray.ts";
import { STEPS_PER_TURN, sampleEntries } from "../../bench/servers/encounter.ts";

test("the benchmark's commands play rounds, which reach its table and its crowd", async () => {
  const node = await Affray.start();
  const room = await node.openRoom();
  const [referee, ...players] = await Promise.all([room.referee, ...room.players].map(Screen.join));
  const crowd = new Crowd();
  await crowd.join(room.spectator, 3);

  await referee.burst(2 * STEPS_PER_TURN);
  expect(await crowd.delays(2 * STEPS_PER_TURN, 0)).toHaveLength(3);
  await expect.poll(() => players.map(({ seen }) => seen)).toEqual([2 * STEPS_PER_TURN, 2 * STEPS_PER_TURN]);
  expect((await node.view(room.referee)).round).toBe(7);
  expect((await node.meter.memory()).rss).toBeGreaterThan(0);
});

test("a round of the evening is four orders, a remark and a resolution, which all reach the whole table", async () => {
  const node = await Affray.start();
  const table = await EveningTable.seat(node);
  await table.playRound();
  await table.playRound();
  await table.delivered();
  expect(table.commands).toBe(12);
  const { round, combatants } = await node.view(table.referee.ticket);
  expect([round, combatants.length]).toEqual([3, 12]);
});

test("the peers relay real entries, of which three in four are rounds with dice", () => {
  const rounds = sampleEntries().filter(({ events }) => /round/.test(events[0].text));
  expect(rounds).toHaveLength(30);
  expect(rounds.every(({ events }) => events.some(({ type }) => type === "rolled"))).toBe(true);
});

test("a figure is the median of the runs after the warm-up", async () => {
  const results = [900, 3, 1, 2];
  expect(await compare(new Map([["it", async () => ({ ms: results.shift() })]]))).toEqual({ it: { ms: 2 } });
  expect(percentile([10, 9, 8, 7, 6, 5, 4, 3, 2, 1], 90)).toBe(9);
});
