import { expect, test } from "vitest";
import { referee } from "../support/table.ts";
import { fight, hero, monster, names } from "./setting.ts";

/** Three orks, of whom the last are given these false names. */
function orks(...aliases) {
  const table = fight([hero("Brenna", 12), monster("Ork", 9, { count: 3 })]);
  const ids = table.view.combatants.slice(-aliases.length).map(({ id }) => id);
  for (const [index, alias] of aliases.entries()) table.send(referee, { type: "rename", combatant: ids[index], alias });
  return { known: names(table.view).slice(1), shown: names(table.shown).slice(1) };
}

test("the referee knows a creature by its true name alone, while that tells it apart", () => {
  expect(orks("Old man")).toEqual({ known: ["Ork 1", "Ork 2", "Ork"], shown: ["Ork 1", "Ork 2", "Old man"] });
});

test("where false names would leave the referee with two of one name, each is given beside the true one", () => {
  expect(orks("Old man", "Beggar")).toEqual({
    known: ["Ork 1", "Old man (Ork)", "Beggar (Ork)"],
    shown: ["Ork 1", "Old man", "Beggar"],
  });
});

test("a false name's number is not taken for that of another of the kind", () => {
  const table = fight([
    hero("Brenna", 12),
    monster("Ork", 9, { count: 2 }),
    monster("Ork", 9, { count: 2, alias: "Monk" }),
  ]);
  expect(names(table.view)).toEqual(["Brenna", "Ork 1", "Ork 2", "Monk (Ork) 1", "Monk (Ork) 2"]);
  expect(names(table.shown)).toEqual(["Brenna", "Ork 1", "Ork 2", "Monk 1", "Monk 2"]);
});
