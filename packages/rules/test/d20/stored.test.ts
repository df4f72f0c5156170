import { check } from "@affray/protocol";
import { describe, expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { referee, stored, Table } from "../support/table.ts";
import { duelOf, only } from "./bench.ts";

/** A fighter as it is stored after a round of melee. */
function storedFighter({ id }) {
  const combatants = ["party", "foes"].map((side) => ({ from: "fighter", side, hp: 90 }));
  const table = new Table({ ruleset: id, options: { distance: 5 }, combatants });
  table.send(referee, { type: "start" }).send(referee, { type: "resolve" });
  return stored(table.view.state.board.fighters[0]);
}

const refusalOf = (schema, value) => check(schema, value, "it").refusal?.message;

describe.each([holmes, thranconia, underworld, adnd2e])("what $id stores", (ruleset) => {
  const { sheet, state } = storedFighter(ruleset);

  test("fits its schemas", () => {
    expect(refusalOf(ruleset.stored.sheet, sheet)).toBeUndefined();
    expect(refusalOf(ruleset.stored.state, state)).toBeUndefined();
    expect(refusalOf(ruleset.stored.sceneState, ruleset.initialSceneState())).toBeUndefined();
  });

  test.each([
    [{ target: "__proto__" }, "it.target must be a combatant's id."],
    [{ wielding: "__proto__" }, "it.wielding must be the id of a weapon or an attack."],
    [{ at: { x: 1e9, y: 0 } }, "it.at.x must be at most 100000."],
    [{ burns: -1 }, "it.burns must be at least 0."],
    [{ loadedIn: 1.5 }, "it.loadedIn must be a whole number."],
    [{ cast: [10] }, "it.cast[0] must be at most 9."],
    [{ dropped: {} }, "it.dropped must be a list."],
    [{ flying: true }, "it.flying is not a known field"],
  ])("is refused with the state %j", (change, message) => {
    expect(refusalOf(ruleset.stored.state, { ...state, ...change })).toContain(message);
  });

  test("is refused with a sheet that was never completed, or with anything in the scene's state", () => {
    const { hitPoints: _, ...draft } = sheet;
    expect(refusalOf(ruleset.stored.sheet, draft)).toBe("it.hitPoints is missing.");
    expect(refusalOf(ruleset.stored.sceneState, { turn: 1 })).toContain("it.turn is not a known field");
  });
});

test.each([
  [{ joined: [{ id: "__proto__", since: 1 }] }, "it.joined[0].id must be a combatant's id.", thranconia],
  [{ held: { by: "abcdefgh" } }, "it.held.since is missing.", adnd2e],
  [{ boundAt: "3" }, "it.boundAt must be a whole number or null.", adnd2e],
])("a game's own state is refused as %j", (change, message, ruleset) => {
  expect(refusalOf(ruleset.stored.state, { ...storedFighter(ruleset).state, ...change })).toBe(message);
});

test("the longest name that a replaced table can give a weapon may be stored as wielded", () => {
  const name = "a".repeat(30);
  const weapons = { ...holmes.tables.weapons.value, [name]: { hands: "either", damage: "1d6" } };
  const fight = duelOf(holmes)({ hero: { weapons: [`silver ${name}+1`] }, tables: { weapons } });
  only(fight, { hero: ["attack"] }, { hero: [1] });
  expect(fight.hero.state.wielding).toBe(`silver-${name}+1:two-hands`);
  expect(refusalOf(holmes.stored.state, { ...fight.hero.state, target: null })).toBeUndefined();
});

test("an armour class that release 0.1.0 stored past its written range is still read", () => {
  expect(refusalOf(adnd2e.stored.sheet, { ...storedFighter(adnd2e).sheet, armorClass: -25 })).toBeUndefined();
});
