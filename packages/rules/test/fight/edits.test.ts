import { describe, expect, test } from "vitest";
import { RULESETS, simulate } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { referee, Table } from "../support/table.ts";
import { duel, fight, hero, hits, lobby, monster, resolve, rolls, texts } from "./setting.ts";

describe.each(RULESETS)("in $id", ({ id }) => {
  function wounded() {
    const sheet = id === "mls" ? { skill: 3 } : { hitDice: "3" };
    const combatants = [
      { name: "Brenna", side: "party", player: true, sheet },
      { name: "Ork", side: "foes", sheet, hp: 20, wounds: 10 },
    ];
    const table = new Table({ ruleset: id, combatants }).send(referee, { type: "start" });
    return (change) => {
      const { hp, fullHp, status } = table
        .send(referee, { type: "edit", combatant: table.id("Ork"), ...change })
        .find("Ork");
      return `${hp} of ${fullHp}, ${status}`;
    };
  }

  test.each([
    [6, "6 of 6, fighting"],
    [15, "10 of 15, fighting"],
    [30, "20 of 30, fighting"],
  ])("a creature at 10 of 20 whose full hit points are edited to %i has %s", (hitPoints, result) => {
    expect(wounded()({ sheet: { hitPoints } })).toBe(result);
  });

  test.each(["fighting", "fled", "yielded"])("a dead creature that is set to %s has at least 1 hit point", (status) => {
    const edit = wounded();
    expect(edit({ hp: -1, status: "dead" })).toBe("-1 of 20, dead");
    expect(edit({ status })).toBe(`1 of 20, ${status}`);
  });

  test("one that is brought back keeps the hit points that it has, or is given", () => {
    const edit = wounded();
    edit({ status: "dead" });
    expect(edit({ status: "fighting" })).toBe("10 of 20, fighting");
    edit({ hp: -1, status: "dead" });
    expect(edit({ hp: 7, status: "fighting" })).toBe("7 of 20, fighting");
  });
});

describe("a range is dice", () => {
  test("as a count", () => {
    const table = duel().send(referee, { type: "add", combatants: [monster("Goblin", 9, { count: "2-8" })] }, hits);
    expect(rolls(table.told("referee"))[0].sides).toEqual([4, 4]);
    expect(table.view.combatants).toHaveLength(2 + 6);
  });

  test.each(["1-6", "1–6", "1 to 6"])("as the referee's damage of %s", (amount) => {
    const table = duel();
    table.send(referee, { type: "damage", targets: [table.id("Ork")], amount }, hits);
    expect([rolls(table.told())[0].sides, table.find("Ork").hp]).toEqual([[6], 9]);
  });

  const damageDice = (table) =>
    rolls(table.send(referee, resolve, hits).told()).filter(({ rule }) => rule === "Damage");
  const clawing = (damage) => ({ sheet: { hitDice: "1", dexterity: 9, attacks: [{ damage }] } });

  test("as an attack's damage", () => {
    expect(damageDice(duel(clawing("1-10"))).map(({ sides }) => sides)).toEqual([[6], [10]]);
  });

  test("in a table", () => {
    const potions = (heals) => ({ type: "configure", options: { tables: { potions: { healing: heals } } } });
    expect(duel().attempt(referee, potions("2-7"))).toBeUndefined();
    expect(duel().attempt(referee, potions("7-2")).message).toMatch(/potions.healing must be dice.* rising range/);
  });

  test("and is refused wherever it does not rise", () => {
    const table = duel();
    for (const command of [
      { type: "damage", targets: [table.id("Ork")], amount: "8-2" },
      { type: "copy", combatant: table.id("Ork"), count: "3-3" },
      { type: "edit", combatant: table.id("Ork"), ...clawing("8-2") },
    ]) {
      expect(table.attempt(referee, command).message).toContain("a rising range");
    }
  });

  test("but a stored fight with such a one plays on, with the sum that it had", () => {
    const table = duel(clawing("1d6"));
    table.reload();
    table.view.state.board.fighters[1].sheet.attacks[0].damage = "8-2";
    expect(table.send(referee, resolve, hits).find("Brenna").hp).toBe(20 - 6);
  });
});

describe("conditions", () => {
  function afflicted(...conditions) {
    const table = duel();
    for (const condition of conditions) table.send(referee, { type: "afflict", targets: [table.id("Ork")], condition });
    return table;
  }
  const held = (table) => table.find("Ork").conditions.map(({ name, rounds }) => [name, rounds]);

  test("that differ only in capitals are one, and are lifted by any spelling", () => {
    const table = afflicted({ name: "blind" }, { name: "Blind" });
    expect(held(table)).toEqual([["Blind", undefined]]);
    expect(held(table.send(referee, { type: "relieve", targets: [table.id("Ork")], name: "BLIND " }))).toEqual([]);
  });

  test.each([
    [4, 1, 4],
    [1, 4, 4],
    [undefined, 4, undefined],
    [4, undefined, undefined],
  ])("of %s rounds and then of %s leave one of %s", (first, second, left) => {
    const table = afflicted({ name: "Cursed", rounds: first }, { name: "Cursed", rounds: second });
    expect(held(table)).toEqual([["Cursed", left]]);
  });

  test("that change nothing are not told as if they did", () => {
    expect(texts(afflicted({ name: "cursed", rounds: 4 }, { name: "Cursed", rounds: 1 }).told())).toEqual([
      '"Cursed" already lasts longer for Ork, and stays as it is.',
    ]);
  });
});

describe("sides that differ only in capitals are one", () => {
  const sides = (view) => view.combatants.map(({ side }) => side);
  const combatants = [hero("Brenna", 12), monster("Ork", 9, { side: "Foes" }), monster("Wight", 8, { side: "foes " })];

  test("in an encounter, and in its trial runs", () => {
    expect(sides(lobby(combatants).view)).toEqual(["party", "Foes", "Foes"]);
    const trial = unwrap(simulate(RULESETS, { ruleset: "holmes", combatants }, { runs: 1, seed: "sides" }));
    expect(Object.keys(trial.sides)).toEqual(["party", "Foes"]);
  });

  test("for newcomers and for those who change sides", () => {
    const table = fight(combatants).send(referee, { type: "add", combatants: [monster("Troll", 7, { side: "FOES" })] });
    table.send(referee, { type: "edit", combatant: table.id("Ork"), side: "Party" });
    expect(sides(table.view)).toEqual(["party", "party", "Foes", "Foes"]);
    expect(texts(table.told())).toEqual(["Ork goes over to party."]);
  });

  test("and the spelling of a lurker's never shows", () => {
    const lurker = monster("Troll", 7, { side: "WOLVES", hidden: true });
    const [plain, ambushed] = [[], [lurker]].map((lurkers) =>
      fight([...lurkers, ...combatants]).send(referee, {
        type: "add",
        combatants: [monster("Wolf", 9, { side: "wolves" })],
      }),
    );
    expect(ambushed.log.public).toEqual(plain.log.public);
    expect(ambushed.find("Troll").side).toBe("wolves");
  });
});
