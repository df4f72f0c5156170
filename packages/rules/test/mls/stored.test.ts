import { check } from "@affray/protocol";
import { expect, test } from "vitest";
import { mls } from "../../src/rulesets/mls/index.ts";
import { d, duel, lineUp } from "./bench.ts";

// A stored id is eight letters, so these fighters' names are too.

const refusalOf = (part, value) => check(mls.stored[part], value, part).refusal?.message;

test("the longest approach, the slowest crossbow and the most weapons allowed can be stored", () => {
  const knives = Array(8).fill("knife");
  const { board, marksman } = lineUp(
    { marksman: { arms: 9, weapons: knives, offHand: knives, missile: "ballista", unloaded: true } },
    { stranger: {} },
    { approachRounds: 20, tables: { missiles: { ballista: { skill: 0, damage: 9, loading: 10 } } } },
  );
  expect([board.field.left, marksman.state.toLoad, marksman.state.weapons.length]).toEqual([20, 10, 16]);
  expect(refusalOf("sceneState", board.field)).toBeUndefined();
  expect(refusalOf("sheet", marksman.sheet)).toBeUndefined();
  expect(refusalOf("state", marksman.state)).toBeUndefined();
});

test("a hold by eight limbs can be stored", () => {
  const { devilray, stranger, play } = duel({
    devilray: { skill: 12, damage: 1, naturalWeapon: "arms", naturalAttacks: 8, secondaryWeapon: "beak" },
    stranger: {},
  });
  play({ devilray: [...Array(8).fill(d(11)).flat(), ...Array(9).fill(1)], stranger: d(10) });
  expect(devilray.state.holding).toEqual({ victim: "stranger", limbs: 8 });
  expect([refusalOf("state", devilray.state), refusalOf("state", stranger.state)]).toEqual([undefined, undefined]);
});

test.each([
  ["state", { engaged: ["__proto__"] }, "state.engaged[0] must be a combatant's id"],
  ["state", { holding: { victim: "stranger" } }, "state.holding.limbs is missing"],
  ["state", { weapons: [{ place: "in orbit", wear: 0 }] }, "state.weapons[0].place must be"],
  ["state", { shieldWear: -1 }, "state.shieldWear must be at least 0"],
  ["state", { flying: true }, "state.flying is not a known field"],
  ["sheet", { damage: undefined }, "sheet.damage "],
  ["sheet", { damage: 1e9 }, "sheet.damage must be at most 30"],
  ["sceneState", { left: 1e9 }, "sceneState.left must be at most 20"],
])("a stored %s with %o is refused", (part, changes, message) => {
  const { board, marksman } = duel({ marksman: {}, stranger: {} });
  const stored = { sheet: marksman.sheet, state: marksman.state, sceneState: board.field }[part];
  expect(refusalOf(part, { ...stored, ...changes })).toContain(message);
});
