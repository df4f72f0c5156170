import { expect, test } from "vitest";
import { combatantPrompt } from "../../src/index.ts";
import { ann, bo, referee, stored, watcher } from "../support/table.ts";
import { attack, duel, fight, hero, monster, resolve } from "./setting.ts";

const realDice = { type: "policy", realDice: true };
const ambush = () => fight([hero("Brenna", 12), monster("Ork", 9), monster("Troll", 7, { hidden: true })]);

test("a player fetches the actions of the seat's own characters alone, and the rulings are the referee's", () => {
  const table = fight();
  table.send(bo, attack(table, "Dorn", "Ork"));
  for (const name of ["Dorn", "Ork"])
    expect(combatantPrompt(table.views, ann, table.id(name)).refusal).toMatchObject({ code: "forbidden" });
  expect(table.promptOf(table.id("Brenna"), ann)).toEqual(table.prompt(ann).combatants[0]);
  expect(table.promptOf(table.id("Brenna")).rulings).not.toEqual([]);
});

test("to a player, a lurker's actions are those of one who does not exist", () => {
  const table = ambush();
  const refusalOf = (id) => JSON.stringify(combatantPrompt(table.views, ann, id)).replace(id, "ID");
  expect(refusalOf(table.id("Troll"))).toBe(refusalOf("qqqqqqqq"));
});

test("a lurker that has been given an order still has no standing one", () => {
  const table = ambush();
  const { order, standing } = table.send(referee, attack(table, "Troll", "Brenna")).promptOf(table.id("Troll"));
  expect([order.action, standing]).toEqual(["attack", undefined]);
});

test("a hidden character, and its open question, are the referee's for as long as it hides", () => {
  const table = duel().send(ann, realDice).send(referee, resolve);
  const [question] = table.prompt(ann).questions;
  table.send(referee, { type: "hide", targets: [table.id("Brenna")] });
  expect(table.prompt(ann)).toMatchObject({ combatants: [], questions: [] });
  expect(table.shown.waiting).toEqual({ referee: true, combatants: [] });
  expect(table.attempt(ann, { type: "answer", question: question.id })).toMatchObject({ code: "forbidden" });
});

test("a question about the referee's own dice is shown to no other seat, and no player may answer it", () => {
  const table = duel().send(referee, realDice);
  table.send(referee, { type: "damage", targets: [table.id("Brenna")], amount: "2d6" });
  const [question] = table.prompt(referee).questions;
  expect([table.prompt(ann).questions, table.prompt(watcher).questions]).toEqual([[], []]);
  expect(table.attempt(ann, { type: "answer", question: question.id, faces: [1, 1] }).code).toBe("forbidden");
});

test("only the referee's prompt says whether the referee keeps going", () => {
  const table = duel().send(referee, { type: "ready", keepGoing: true });
  expect(table.prompt(referee).keepGoing).toBe(true);
  expect(stored(table.prompt(ann))).not.toHaveProperty("keepGoing");
});

test("an alias keeps a character's numbers from the public, and its player gets them in the prompt", () => {
  const table = duel();
  const { id, stats } = table.find("Brenna");
  table.send(referee, { type: "rename", combatant: id, alias: "Masked knight" });
  expect(Object.keys(table.rebuilt("public").combatants[0])).not.toContain("hp");
  expect(table.prompt(ann).combatants[0].stats).toEqual(stats);
});
