import { LIMITS } from "@affray/protocol";
import { expect, test } from "vitest";
import { ann, referee, watcher } from "../support/table.ts";
import { duel, fight, hero, hits, misses, monster, names, resolve, rolls } from "./setting.ts";

test("damage dice are rolled once for all targets, and healing stops at full hit points", () => {
  const table = fight();
  const targets = [table.id("Brenna"), table.id("Ork")];
  table.send(referee, { type: "damage", targets, amount: "2d6", note: "a brazier tips over" }, hits);
  expect(rolls(table.told())).toMatchObject([{ faces: [3, 3], key: `seq:${table.head}/referee/0` }]);
  expect(table.view.combatants.map(({ hp }) => hp)).toEqual([14, 20, 6]);
  table.send(referee, { type: "heal", targets, amount: 50 });
  expect(table.view.combatants.map(({ hp }) => hp)).toEqual([20, 20, 12]);
});

test("a timed modifier counts, with its name, for just its rounds", () => {
  const table = duel();
  table.send(referee, {
    type: "afflict",
    targets: [table.id("Brenna")],
    condition: { name: "blessed", rounds: 2, effect: { attack: 1 } },
  });
  const bonuses = [1, 2, 3].map(() => rolls(table.send(referee, resolve, misses).told())[0].modifiers);
  expect(bonuses).toEqual([[{ reason: "blessed", value: 1 }], [{ reason: "blessed", value: 1 }], []]);
});

test("a condition without rounds stays until it is taken off", () => {
  const table = duel();
  const targets = [table.id("Ork")];
  table
    .send(referee, { type: "afflict", targets, condition: { name: "cursed", effect: { attack: -2 } } })
    .send(referee, resolve, misses);
  expect(table.rebuilt("public").combatants[1].conditions).toEqual([{ name: "cursed" }]);
  expect(table.send(referee, { type: "relieve", targets, name: "cursed" }).find("Ork").conditions).toEqual([]);
  expect(table.attempt(referee, { type: "relieve", targets, name: "cursed" })).toMatchObject({ code: "illegal" });
});

test("any number of a sheet can be edited, and the next roll uses it", () => {
  const table = duel();
  table.send(referee, { type: "edit", combatant: table.id("Ork"), sheet: { armorClass: 9, hitPoints: 30 }, hp: 25 });
  expect(table.log.public.at(-1)).toEqual([
    { type: "changed", patch: [{ op: "replace", path: "/combatants/1/health", value: "hurt" }] },
  ]);
  expect(table.find("Ork")).toMatchObject({ hp: 25, fullHp: 30 });
  expect(rolls(table.send(referee, resolve, misses).told("referee"))[0].needed).toBe(10);
});

test.each([
  [{ sheet: { hitPoints: -3 } }, /sheet\.hitPoints must be at least 1/],
  [{ sheet: { armourClass: 3 } }, /sheet\.armourClass is not a known field/],
  [{ sheet: JSON.parse('{"__proto__":{"level":3}}') }, /__proto__ is not a known field/],
  [{ hp: 13 }, /at most the full 12/],
  [{}, /needs a sheet/],
])("the edit %j is refused with its reason", (edit, message) => {
  const table = duel();
  expect(table.attempt(referee, { type: "edit", combatant: table.id("Ork"), ...edit }).message).toMatch(message);
});

test("reinforcements come by count or by dice, numbered on", () => {
  const table = duel();
  table.send(referee, { type: "copy", combatant: table.id("Ork"), count: 2 });
  table.send(referee, { type: "add", combatants: [monster("Ork", 5, { count: "1d4" })] }, hits);
  expect(names(table.shown)).toEqual(["Brenna", "Ork", "Ork 2", "Ork 3", "Ork 4", "Ork 5", "Ork 6"]);
  expect(names(table.send(referee, { type: "remove", targets: [table.id("Ork 2")] }).shown)).not.toContain("Ork 2");
});

test("a fight holds no more than its limit of combatants", () => {
  const table = duel();
  const refusal = table.attempt(referee, { type: "copy", combatant: table.id("Ork"), count: LIMITS.combatants - 1 });
  expect(refusal).toMatchObject({ code: "limit_reached", message: expect.stringContaining("room for 498") });
});

test("options can be changed in mid-fight, and a bad one is refused by name", () => {
  const table = duel()
    .send(referee, { type: "configure", options: { variableDamage: true } })
    .send(referee, resolve, hits);
  expect(rolls(table.told())[1].sides).toEqual([8]);
  expect(table.attempt(referee, { type: "configure", options: { variableDamage: 2 } }).message).toMatch(
    /options\.variableDamage/,
  );
});

test("every one of the referee's commands is refused from another seat", () => {
  const table = fight([hero("Brenna", 12), monster("Ork", 9)]);
  const combatant = table.id("Brenna");
  const targets = [combatant];
  const commands = [
    ...["start", "ready", "resolve", "pace", "undo", "end"].map((type) => ({ type })),
    ...["hide", "reveal", "remove"].map((type) => ({ type, targets })),
    ...["damage", "heal"].map((type) => ({ type, targets, amount: 1 })),
    ...["rename", "edit", "copy"].map((type) => ({ type, combatant })),
    { type: "afflict", targets, condition: { name: "lucky" } },
    { type: "relieve", targets, name: "lucky" },
    { type: "rule", combatant, action: "place" },
    { type: "configure", options: {} },
    { type: "add", combatants: [hero("Twin", 3)] },
    { type: "disclose", showNumbers: true },
  ];
  for (const seat of [ann, watcher]) {
    for (const command of commands)
      expect(table.attempt(seat, command), command.type).toMatchObject({ code: "forbidden" });
  }
});
