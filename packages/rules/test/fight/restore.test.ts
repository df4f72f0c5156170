import { expect, test } from "vitest";
import { ann, bo, referee } from "../support/table.ts";
import { attack, duel, fight, hero, hits, misses, monster, resolve, rolls } from "./setting.ts";

// The entry that is added when a fight goes on from a file.

function restored(table, shown = {}) {
  table.seed = "ab".repeat(32);
  return table.send("server", { type: "restore", shown });
}

test("a restored fight has a new seed and no players' seats, and keeps its sealed orders", () => {
  const table = fight().send(ann, { type: "policy", ask: true }).send(referee, { type: "policy", ask: true });
  const { seedHash } = table.send(ann, attack(table, "Brenna", "Ork")).shown;
  restored(table);
  expect(table.shown.seedHash).not.toBe(seedHash);
  expect(table.told()).toMatchObject([{ type: "restored", seedHash: table.shown.seedHash }]);
  expect(table.told()[0].text).not.toMatch(/paused/);
  expect(table.shown).toMatchObject({ pace: { paused: false }, waiting: { referee: true, combatants: [] } });
  expect(table.shown.combatants.filter(({ seat }) => seat)).toEqual([]);
  expect([table.prompt(ann).policy.ask, table.prompt(referee).policy.ask]).toEqual([false, true]);
  expect(table.promptOf(table.id("Brenna")).order.action).toBe("attack");
});

test.each([{ waitFor: "players" }, { deadlineSeconds: 30 }])("a restore pauses the pace %j, and says so", (pace) => {
  const table = restored(duel().send(referee, { type: "pace", ...pace }));
  expect(table.shown).toMatchObject({ pace: { paused: true }, dueAt: null });
  expect(table.told()[0].text).toMatch(/paused/);
});

test("a restored deadline starts afresh when the referee lets it run", () => {
  const table = duel().send(referee, { type: "pace", deadlineSeconds: 30 });
  table.now += 500_000;
  expect(restored(table).send(referee, { type: "pace", paused: false }).shown.dueAt).toBe(table.now + 30_000);
});

test("a restored fight waits for a referee who was ready and keeping going", () => {
  const table = restored(duel().send(referee, { type: "ready", keepGoing: true }));
  expect(table.shown).toMatchObject({ dueAt: null, waiting: { referee: true } });
});

test("a restore keeps the open question, and the dice that a half-played round has shown", () => {
  const table = fight([hero("Brenna", 8), monster("Ork", 9)]).send(ann, { type: "policy", realDice: true });
  const shown = rolls(table.send(referee, resolve, hits).told()).map(({ key, faces }) => [key, faces]);
  const [question] = table.prompt(ann).questions;
  restored(table, Object.fromEntries(shown));
  table.send(referee, { type: "answer", question: question.id, faces: [1] }, misses);
  expect([table.view.step, table.find("Brenna").hp]).toEqual([2, 17]);
});

test("an ended fight is restored with its seed, without its claims or its next fight", () => {
  const table = fight().send("server", { type: "handOver", next: "second" });
  const { seed, seedHash } = table.shown;
  expect(restored(table).told()).toEqual([]);
  expect(table.shown).toMatchObject({ phase: "ended", seed, seedHash, next: undefined });
  expect(table.prompt(bo).combatants).toEqual([]);
});
