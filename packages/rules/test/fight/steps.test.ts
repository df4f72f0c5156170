import { expect, test } from "vitest";
import { ann, bo, referee, watcher } from "../support/table.ts";
import { attack, duel, fight, hero, hits, lobby, misses, monster, resolve, rolls } from "./setting.ts";

const twoOrks = () => fight([hero("Brenna", 12), monster("Ork", 9), monster("Gnoll", 8)]);

test("a step resolves once every player has ordered and the referee is ready", () => {
  const table = fight();
  table.send(ann, attack(table, "Brenna", "Ork"));
  expect(table.shown.waiting).toEqual({ referee: true, combatants: [table.id("Dorn")] });
  table.send(referee, { type: "ready" });
  expect(table.shown.step).toBe(1);
  table.send(bo, attack(table, "Dorn", "Ork"), misses);
  expect(table.shown.step).toBe(2);
  expect(rolls(table.told())).toHaveLength(3);
});

test("the referee is waited for even when there is no monster to command", () => {
  const table = fight([hero("Brenna", 12), hero("Dorn", 11, { side: "rivals" })]);
  table.send(ann, attack(table, "Brenna", "Dorn")).send(bo, attack(table, "Dorn", "Brenna"));
  expect(table.shown).toMatchObject({ step: 1, waiting: { referee: true, combatants: [] } });
});

test("nobody who has no choice is waited for", () => {
  const table = fight();
  table.send(referee, {
    type: "afflict",
    targets: [table.id("Dorn")],
    condition: { name: "held", effect: { helpless: true } },
  });
  expect(table.shown.waiting.combatants).toEqual([table.id("Brenna")]);
});

test("an order is sealed: the public learns only that it was given, and nothing of a change", () => {
  const table = twoOrks();
  table.send(ann, attack(table, "Brenna", "Ork"));
  expect(table.log.public.at(-1)).toEqual([
    { type: "changed", patch: [{ op: "replace", path: "/waiting/combatants", value: [] }] },
  ]);
  table.send(ann, attack(table, "Brenna", "Gnoll"));
  expect(table.log.public.at(-1)).toEqual([]);
  expect(table.prompt(ann).combatants[0].order.args.target).toBe(table.id("Gnoll"));
  expect(table.prompt(bo).combatants).toEqual([]);
});

test("a refused order leaves the earlier one standing", () => {
  const table = twoOrks();
  table.send(ann, attack(table, "Brenna", "Gnoll"));
  expect(table.attempt(ann, attack(table, "Brenna", "Brenna"))).toMatchObject({ code: "illegal" });
  expect(table.attempt(ann, { ...attack(table, "Brenna", "Ork"), action: "dance" }).message).toMatch(/"dance".*attack/);
  expect(table.attempt(ann, attack(table, "Brenna", "Ork", { args: { traget: "x" } })).message).toMatch(/"traget"/);
  expect(table.prompt(ann).combatants[0].order.text).toMatch(/Gnoll/);
});

test("whoever has no order repeats the last one while it is allowed, and then follows the default", () => {
  const table = twoOrks();
  table
    .send(ann, attack(table, "Brenna", "Gnoll"))
    .send(referee, resolve, misses)
    .send(referee, resolve, misses);
  expect(rolls(table.told())[0]).toMatchObject({ by: table.id("Brenna"), target: table.id("Gnoll") });
  table.send(referee, { type: "damage", targets: [table.id("Gnoll")], amount: 12 });
  expect(table.prompt(ann).combatants[0].standing.args.target).toBe(table.id("Ork"));
});

test("a double press of Resolve plays one round, and a late tap does not land in the next", () => {
  const table = duel();
  const tap = attack(table, "Brenna", "Ork");
  table.send(referee, { type: "resolve", step: 1 }, misses);
  expect(table.attempt(referee, { type: "resolve", step: 1 })).toMatchObject({ code: "stale" });
  expect(table.attempt(ann, tap)).toMatchObject({ code: "stale" });
  expect(table.view.round).toBe(2);
});

test("nothing is ordered or resolved before the start, and a fight starts once", () => {
  const table = lobby([hero("Brenna", 12), monster("Ork", 9)]);
  expect(table.attempt(referee, resolve)).toMatchObject({ code: "not_now" });
  expect(table.send(referee, { type: "start" }).attempt(referee, { type: "start" })).toMatchObject({ code: "not_now" });
});

test("a retry gives the same dice, whatever was said in between", () => {
  const [one, other] = [duel(), duel().send(ann, { type: "say", text: "Wait" })];
  expect(rolls(other.send(referee, resolve).told())).toEqual(rolls(one.send(referee, resolve).told()));
});

test("a decided fight can still be reinforced; an ended one takes nothing more, and shows its seed", () => {
  const table = duel({ hp: 3 }).send(referee, resolve, hits);
  expect(table.view.decided).toEqual({ winner: "party" });
  table.send(referee, { type: "copy", combatant: table.id("Ork") });
  expect(table.view.decided).toBeUndefined();
  expect(table.shown.seed).toBeUndefined();

  table.send(referee, { type: "end" });
  expect(table.shown).toMatchObject({ phase: "ended", seed: table.seed });
  expect(table.shown.combatants[0].dealt).toBe(3);
  for (const type of ["undo", "resolve", "end"])
    expect(table.attempt(referee, { type })).toMatchObject({ code: "not_now" });
});

test("a player orders only a character that the seat has claimed", () => {
  const table = fight();
  expect(table.attempt(ann, attack(table, "Dorn", "Ork"))).toMatchObject({ code: "forbidden" });
  expect(table.attempt(ann, attack(table, "Ork", "Dorn"))).toMatchObject({ code: "forbidden" });
  expect(table.attempt(ann, { type: "claim", combatant: table.id("Ork") })).toMatchObject({ code: "forbidden" });
  expect(table.attempt(ann, { type: "claim", combatant: table.id("Dorn") })).toMatchObject({ code: "taken" });
  expect(table.attempt(watcher, { type: "say", text: "Duck" })).toMatchObject({ code: "forbidden" });
});

test("one player can play several characters, and a released or revoked seat's are free again", () => {
  const table = fight();
  table
    .send(referee, { type: "release", combatant: table.id("Dorn") })
    .send(ann, { type: "claim", combatant: table.id("Dorn") });
  expect(table.prompt(ann).combatants).toHaveLength(2);
  table.send("server", { type: "unseat", seat: ann.id });
  expect(table.shown.waiting.combatants).toEqual([]);
  expect(table.shown.combatants.filter(({ seat }) => seat)).toEqual([]);
});

test("a late player joins the party with a new character, and is waited for", () => {
  const table = duel().send(bo, { type: "join", character: { name: "Quill", sheet: { class: "thief" } } });
  expect(table.find("Quill")).toMatchObject({ side: "party", player: true, seat: { id: bo.id, name: "Bo" } });
  expect(table.shown.waiting.combatants).toContain(table.id("Quill"));
});

test.each(["expire", "unseat", "handOver"])("no seat can send the server's %s", (type) => {
  expect(duel().attempt(referee, { type })).toMatchObject({ code: "invalid" });
});

test("an order for a step that is not yet open is stale, and so is a late `ready`", () => {
  const table = duel().send(referee, resolve, misses);
  expect(table.attempt(ann, attack(table, "Brenna", "Ork", { step: 3 }))).toMatchObject({ code: "stale" });
  expect(table.attempt(referee, { type: "ready", step: 1 })).toMatchObject({ code: "stale" });
});

test("a player cannot release another's character", () => {
  const table = fight();
  expect(table.attempt(ann, { type: "release", combatant: table.id("Dorn") })).toMatchObject({ code: "forbidden" });
});

test("after a one-off order, the default takes over", () => {
  const table = duel();
  const { id, at } = table.find("Brenna");
  table.send(ann, { type: "order", step: 1, combatant: id, action: "move", args: { to: at } });
  expect(table.send(referee, resolve, misses).prompt(ann).combatants[0].standing.action).toBe("attack");
});

test("a standing order does not drink a second potion", () => {
  const table = fight([
    hero("Brenna", 12, { wounds: 15, sheet: { potions: ["healing", "healing"] } }),
    monster("Ork", 9),
  ]);
  table.send(ann, attack(table, "Brenna", "Ork", { args: { drink: "healing" } })).send(referee, resolve, misses);
  const { action, args } = table.prompt(ann).combatants[0].standing;
  expect([action, args.drink]).toEqual(["attack", undefined]);
});

test("a character that is out of the fight is not waited for, and takes no order", () => {
  const table = fight();
  table.send(referee, { type: "edit", combatant: table.id("Dorn"), status: "yielded" });
  expect(table.shown.waiting.combatants).toEqual([table.id("Brenna")]);
  expect(table.attempt(bo, attack(table, "Dorn", "Ork"))).toMatchObject({ code: "illegal" });
});
