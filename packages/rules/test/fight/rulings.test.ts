import { LIMITS } from "@affray/protocol";
import { expect, test } from "vitest";
import { ann, referee, Table, watcher } from "../support/table.ts";
import { duel, fight, hero, hits, misses, monster, names, resolve, rolls, texts } from "./setting.ts";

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

test.each([
  { type: "edit", combatant: "nobody", hp: 1 },
  { type: "rule", combatant: "nobody", action: "drain" },
  { type: "copy", combatant: "nobody" },
  { type: "damage", targets: ["nobody"], amount: 1 },
  { type: "afflict", targets: ["nobody"], condition: { name: "lucky" } },
  { type: "relieve", targets: ["nobody"], name: "lucky" },
  { type: "remove", targets: ["nobody"] },
])("the ruling $type is refused for one who is not in the fight", (ruling) => {
  expect(duel().attempt(referee, ruling)).toMatchObject({ code: "not_found" });
});

test("damage is refused if any of its targets is dead", () => {
  const table = duel({ hp: 1 }).send(referee, resolve, hits);
  const targets = [table.id("Brenna"), table.id("Ork")];
  expect(table.attempt(referee, { type: "damage", targets, amount: 1 })).toMatchObject({ code: "illegal" });
});

test("the table is told of a condition, with its length and the note, and of its removal", () => {
  const table = duel();
  const rule = (ruling) => texts(table.send(referee, { targets: [table.id("Ork")], ...ruling }).told());
  expect([
    ...rule({ type: "afflict", condition: { name: "dazed", rounds: 1 } }),
    ...rule({ type: "afflict", condition: { name: "slow", rounds: 2 }, note: "mud" }),
    ...rule({ type: "afflict", condition: { name: "cursed" } }),
    ...rule({ type: "relieve", name: "cursed", note: "Praise be!" }),
  ]).toEqual([
    'The referee puts "dazed" on Ork for 1 round.',
    'The referee puts "slow" on Ork for 2 rounds: mud.',
    'The referee puts "cursed" on Ork.',
    'The referee takes "cursed" off Ork: Praise be!',
  ]);
});

test("one who has the most conditions allowed can have one renewed, but gets no other", () => {
  const table = duel();
  const afflict = (name) => ({ type: "afflict", targets: [table.id("Brenna")], condition: { name } });
  for (let count = 0; count < LIMITS.conditionsPerCombatant; count++) table.send(referee, afflict(`curse ${count}`));
  const both = { ...afflict("lucky"), targets: [table.id("Ork"), table.id("Brenna")] };
  expect(table.attempt(referee, both)).toMatchObject({ code: "limit_reached" });
  expect(table.attempt(referee, afflict("curse 0"))).toBeUndefined();
});

test("the edit of a character's numbers is told to the table, and so is a change of side", () => {
  const table = duel();
  table.send(referee, { type: "edit", combatant: table.id("Brenna"), sheet: { armorClass: 2 }, hp: 9, side: "foes" });
  expect(texts(table.told())).toEqual([
    "The referee edits Brenna: Armour class, Present hit points.",
    "Brenna goes over to foes.",
  ]);
});

test("options under which a sheet no longer holds are refused, in this fight and for the next", () => {
  const table = fight([hero("Brenna", 12, { sheet: { potions: ["healing"] } }), monster("Ork", 9)]);
  const options = { tables: { potions: { vigour: "1d4" } } };
  expect(table.attempt(referee, { type: "configure", options }).message).toMatch(/Brenna's sheet\.potions/);
  expect(() => new Table({ options }, { after: table })).toThrow(/Brenna's sheet\.potions/);
});

test("an edit of hit points brings the status that goes with them, unless it gives one itself", () => {
  const statusAfter = (edit) => {
    const table = duel();
    return table.send(referee, { type: "edit", combatant: table.id("Ork"), ...edit }).find("Ork").status;
  };
  expect([statusAfter({ hp: 0 }), statusAfter({ hp: 0, status: "fighting" })]).toEqual(["dead", "fighting"]);
});

test("an edit of status alone is told as just that", () => {
  const table = duel();
  table.send(referee, { type: "edit", combatant: table.id("Brenna"), status: "fled" });
  expect(texts(table.told())).toEqual(["Brenna has fled."]);
});

test("several who come at once are announced together", () => {
  const table = duel().send(referee, { type: "add", combatants: [monster("Wolf", 9, { count: 3 })] });
  expect(texts(table.told())).toEqual(["Wolf 1, Wolf 2 and Wolf 3 join the fight."]);
});
