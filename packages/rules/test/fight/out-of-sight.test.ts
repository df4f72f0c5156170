import { describe, expect, test } from "vitest";
import { ann, bo, referee, stored, watcher } from "../support/table.ts";
import { attack, fight, hero, hits, monster, resolve } from "./setting.ts";

const troll = monster("Troll", 7, { hidden: true });
const party = [hero("Brenna", 12), hero("Dorn", 11)];

describe("a hidden character", () => {
  const hiding = (...lurkers) => {
    const table = fight([...party, monster("Ork", 9), ...lurkers]);
    return table.send(referee, { type: "hide", targets: [table.id("Brenna")] });
  };
  const wound = (table, amount) => table.send(referee, { type: "damage", targets: [table.id("Brenna")], amount });

  test("is in its player's prompt with its sheet, until it is revealed", () => {
    const table = wound(hiding(), 3);
    const { id, stats } = table.find("Brenna");
    expect(table.prompt(ann)).toMatchObject({
      combatants: [],
      hidden: [{ id, name: "Brenna", hidden: true, hp: 17, fullHp: 20, stats, links: [], at: undefined }],
    });
    expect(stored(table.send(referee, { type: "reveal", targets: [id] }).prompt(ann))).not.toHaveProperty("hidden");
  });

  test("changes nothing that any other seat gets", () => {
    const [one, other] = [wound(hiding(), 3), wound(hiding(), 9)];
    const seen = (table) => JSON.stringify([table.log.public, table.prompt(bo), table.prompt(watcher)]);
    expect(seen(one)).toBe(seen(other));
    expect(JSON.stringify([one.shown, one.prompt(bo), one.prompt(watcher)])).not.toMatch(/Brenna|hidden/);
  });

  test("learns nothing of a lurker, nor of a hidden copy of itself", () => {
    const haunted = hiding(troll, hero("Spy", 9, { hidden: true }));
    haunted.send(referee, { type: "copy", combatant: haunted.id("Brenna"), hidden: true });
    expect(JSON.stringify(haunted.prompt(ann))).toBe(JSON.stringify(hiding().prompt(ann)));
  });
});

describe("with no foe in sight", () => {
  const won = (...lurkers) => fight([...party, monster("Ork", 9, { hp: 1 }), ...lurkers]).send(referee, resolve, hits);

  test("no player is waited for, whatever lurks", () => {
    const [plain, haunted] = [won(), won(troll)];
    expect(plain.shown).toMatchObject({ waiting: { referee: true, combatants: [] }, dueAt: null });
    expect(haunted.log.public).toEqual(plain.log.public);
    haunted.send(referee, { type: "reveal", targets: [haunted.id("Troll")] });
    expect(haunted.shown.waiting.combatants).toEqual([haunted.id("Brenna"), haunted.id("Dorn")]);
  });

  test("a player may still order, and the referee's `ready` carries it out", () => {
    const table = fight([hero("Brenna", 12, { sheet: { class: "cleric", level: 2 } }), troll]);
    const combatant = table.id("Brenna");
    table.send(referee, { type: "damage", targets: [combatant], amount: 10 });
    table.send(ann, { type: "order", step: 1, combatant, action: "cast-cure-light-wounds" });
    expect(table.shown.step).toBe(1);
    table.send(referee, { type: "ready" }, hits);
    expect([table.shown.step, table.find("Brenna").hp > 10]).toEqual([2, true]);
  });

  test("a step that the referee was ready for does not play itself", () => {
    const table = fight().send(referee, { type: "ready" });
    table.send(ann, attack(table, "Brenna", "Ork"));
    table.send(referee, { type: "damage", targets: [table.id("Ork")], amount: 99 });
    expect(table.shown).toMatchObject({ step: 1, waiting: { referee: true, combatants: [] }, dueAt: null });
  });
});
