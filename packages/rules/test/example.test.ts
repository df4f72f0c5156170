import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { brawl } from "../example/brawl.ts";
import { simulate } from "../src/index.ts";
import { unwrap } from "./support/arena.ts";
import { ann, referee, Table } from "./support/table.ts";

const rulesets = [brawl];

const TAVERN = {
  ruleset: "brawl",
  combatants: [
    { name: "Brenna", side: "party", player: true, sheet: { hitPoints: 10, might: 0 } },
    { from: "ruffian", side: "locals" },
  ],
};

test("the guide shows the example as it is", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../../docs/adding-a-ruleset.md")).toContain(read("../example/brawl.ts"));
});

test("in a brawl everyone swings at once, a 4 with might hits, and the round can be undone", () => {
  const table = new Table(TAVERN, { rulesets });
  table.send(ann, { type: "claim", combatant: table.id("Brenna") }).send(referee, { type: "start" });
  expect(table.prompt(ann).combatants[0].actions.map(({ id }) => id)).toEqual(["swing", "wait"]);

  const faces = [4, 6, 3, 2];
  table.send(referee, { type: "resolve" }, { dice: () => [faces.shift()] });
  expect([table.find("Brenna").hp, table.find("Ruffian").status, faces]).toEqual([8, "down", []]);
  expect(table.told().map(({ text }) => text)).toContain("Brenna rolls 4 to hit Ruffian: success.");

  table.send(referee, { type: "undo" });
  expect(table.find("Ruffian")).toMatchObject({ hp: 6, status: "fighting" });
});

test("the simulator plays it", () => {
  const { runs, draws, sides } = unwrap(simulate(rulesets, TAVERN, { runs: 200, seed: "tavern" }));
  expect(sides.party.wins + sides.locals.wins + draws).toBe(runs);
  expect(Math.min(sides.party.wins, sides.locals.wins)).toBeGreaterThan(0);
});

test("an edit down to 0 hit points knocks out, and a line may give as many as any ruleset allows", () => {
  const table = new Table(
    { ...TAVERN, combatants: TAVERN.combatants.map((line) => ({ ...line, hp: 9_000 })) },
    { rulesets },
  );
  table.send(referee, { type: "start" }).send(referee, { type: "edit", combatant: table.id("Ruffian"), hp: 0 });
  expect([table.find("Brenna").hp, table.find("Ruffian").status]).toEqual([9_000, "down"]);
});

test("a sheet's notes are shown to the referee", () => {
  const orc = { name: "Orc", side: "foes", hp: 5, sheet: { notes: "Armour class: 6" } };
  const table = new Table({ ...TAVERN, combatants: [orc] }, { rulesets });
  expect(table.find("Orc")).toMatchObject({ hp: 5, notes: ["Armour class: 6"] });
});
