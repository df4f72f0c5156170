import { describe, expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { referee, Table } from "../support/table.ts";
import { duelOf } from "./bench.ts";

/** A started fight, with each of the named put on its point. */
function started({ id }, combatants, places = {}) {
  const table = new Table({ ruleset: id, options: { distance: 5 }, combatants }).send(referee, { type: "start" });
  for (const [name, [x, y]] of Object.entries(places)) {
    table.send(referee, { type: "rule", combatant: table.id(name), action: "place", args: { to: { x, y } } });
  }
  return table;
}

function order(table, name, action, args) {
  table.send(referee, { type: "order", step: table.view.step, combatant: table.id(name), action, args });
}

/** Plays a round with every die at its highest, or at one face. Gives what the referee was told. */
function play(table, face = Infinity) {
  table.send(referee, { type: "resolve" }, { dice: (_, sides) => sides.map((size) => Math.min(size, face)) });
  return table.told("referee");
}

const freeAttacks = (events) => events.filter(({ rule }) => rule === "Leaving melee").length;
const line = (name, side, sheet, more) => ({ name, side, hp: 200, sheet, ...more });
const HERO = { class: "fighter", dexterity: 9 };

describe.each([holmes, thranconia, underworld, adnd2e])("in $id", (ruleset) => {
  describe("a foe closes with one whose target is further off", () => {
    /** The wolf acts first, by its Dexterity or its side's die. The orc is the nearer as the round begins. */
    function closeIn(table) {
      order(table, "Orc", "wait");
      order(table, "Wolf", "attack", { target: table.id("Hero") });
      const dice = (key, sides) => sides.map((size) => (size === 6 && !key.includes(table.id("Hero")) ? 6 : 1));
      table.send(referee, { type: "resolve" }, { dice });
      return table.told("referee");
    }
    const field = () =>
      started(
        ruleset,
        [line("Hero", "party", HERO), line("Orc", "foes", { dexterity: 3 }), line("Wolf", "foes", { dexterity: 18 })],
        { Hero: [0, 0], Orc: [20, 0], Wolf: [-25, 0] },
      );

    test("with no order, it stays and fights", () => {
      const table = field();
      expect([freeAttacks(closeIn(table)), table.find("Hero").at]).toEqual([0, { x: 0, y: 0 }]);
      const attack = play(table, 1).find(({ rule, by }) => rule === "Attack" && by === table.id("Hero"));
      expect(attack.target).toBe(table.id("Wolf"));
    });

    test("with a person's order, it goes, and takes the free attack", () => {
      const table = field();
      order(table, "Hero", "attack", { target: table.id("Orc") });
      expect([freeAttacks(closeIn(table)), table.find("Hero").at]).toEqual([1, { x: 15, y: 0 }]);
    });

    test("an order that is repeated is still a person's", () => {
      const table = field();
      order(table, "Hero", "attack", { target: table.id("Orc") });
      order(table, "Wolf", "wait");
      play(table, 1);
      for (const [name, x] of Object.entries({ Hero: 0, Orc: 20 })) {
        table.send(referee, { type: "rule", combatant: table.id(name), action: "place", args: { to: { x, y: 0 } } });
      }
      expect(freeAttacks(closeIn(table))).toBe(1);
    });
  });

  test("nobody makes more than one free attack a round, and has another in the next", () => {
    const table = started(ruleset, [line("Hero", "party", HERO), line("Kobold", "foes", {}, { count: 7 })]);
    const roundWith = (fleeing) => {
      order(table, "Hero", "wait");
      for (const number of fleeing) order(table, `Kobold ${number}`, "flee");
      return freeAttacks(play(table, 1));
    };
    expect([roundWith([1, 2, 3, 4, 5]), roundWith([6, 7])]).toEqual([1, 1]);
  });

  describe("against a foe that ordinary weapons do not harm", () => {
    /** The ally's standing order, before and after the hero's sword has hit. */
    function ordersOf(sheet, { needs = "silver", at = [5, 5] } = {}) {
      const table = started(
        ruleset,
        [
          line("Hero", "party", { ...HERO, weapons: ["long-sword", "silver-dagger"] }, { player: true }),
          line("Ally", "party", { ...HERO, ...sheet }, { player: true }),
          line("Wight", "foes", { needs }),
        ],
        { Hero: [0, 0], Wight: [5, 0], Ally: at },
      );
      const standing = (name) => table.promptOf(table.id(name)).standing.args.weapon;
      const before = standing("Ally");
      order(table, "Wight", "wait");
      play(table);
      return { before, after: standing("Ally"), hero: standing("Hero") };
    }

    test("a default order turns to silver once a weapon has been seen to fail, and not before", () => {
      const weapons = ["mace", "silver-dagger"];
      expect(ordersOf({ weapons })).toEqual({ before: "mace", after: "silver-dagger", hero: "silver-dagger" });
    });

    test.each([
      [{ weapons: ["mace", "silver-dagger", "club+1"] }, undefined, "club+1"],
      [{ weapons: ["long-sword", "silver-club"], offHand: "dagger" }, undefined, "silver-club"],
      [{ weapons: ["mace"] }, undefined, "mace"],
      [{ weapons: ["short-bow", "silver-sling"] }, [-60, 0], "silver-sling"],
      [{ weapons: ["short-bow", "silver-dagger"] }, [-60, 0], "silver-dagger"],
    ])("one with %j at %j takes the %s", (sheet, at, weapon) => {
      expect(ordersOf(sheet, { at }).after).toBe(weapon);
    });

    test("the order does not show whether the foe needs silver or magic", () => {
      const sheet = { weapons: ["mace", "silver-dagger"] };
      expect(ordersOf(sheet, { needs: "magic" })).toEqual(ordersOf(sheet, { needs: "silver" }));
    });
  });
});

test("in thranconia, one with no order does not lunge away from a foe who has lunged at it", () => {
  const others = { wolf: { side: "foes", sheet: { dexterity: 18, weapons: ["two-handed-sword"] } } };
  const fight = duelOf(thranconia)({ others });
  for (const [id, x] of Object.entries({ hero: 0, orc: 9, wolf: -10 }))
    fight.rule(fight[id], "place", { to: { x, y: 0 } });
  fight.order(fight.orc, "wait");
  fight.play({ wolf: [1], hero: [1] });
  expect([fight.hero.state.at, fight.hero.state.target]).toEqual([{ x: 0, y: 0 }, "wolf"]);
});
