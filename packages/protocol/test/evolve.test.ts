import { expect, test } from "vitest";
import { applyPatch, evolve } from "../src/evolve.ts";

const add = (path, value) => ({ op: "add", path, value });
const replace = (path, value) => ({ op: "replace", path, value });
const remove = (path) => ({ op: "remove", path });

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test.each([
  ["the whole, from nothing", undefined, [add("", { a: 1 })], { a: 1 }],
  ["a new field", { a: 1 }, [add("/b", null)], { a: 1, b: null }],
  ["a removed field", { a: 1, b: 2 }, [remove("/a")], { b: 2 }],
  ["a field deep inside", { a: [{ b: 1 }] }, [replace("/a/0/b", 2)], { a: [{ b: 2 }] }],
  ["an inserted item", [1, 3], [add("/1", 2)], [1, 2, 3]],
  ["an item after the last", [1], [add("/1", 2)], [1, 2]],
  ["an item at the end, written -", [1], [add("/-", 2)], [1, 2]],
  ["a replaced item", [1, 2], [replace("/0", 9)], [9, 2]],
  ["removed items, one after another", [1, 2, 3], [remove("/0"), remove("/0")], [3]],
  ["a list as an item", [], [add("/0", [1, 2])], [[1, 2]]],
  ["escaped keys", {}, [add("/a~1b", 1), add("/~01", 2), add("/", 3)], { "a/b": 1, "~1": 2, "": 3 }],
  ["a value that the same patch added", {}, [add("/a", { b: 1 }), replace("/a/b", 2)], { a: { b: 2 } }],
])("a patch gives %s, and changes neither of its inputs", (_, before, patch, after) => {
  expect(applyPatch(frozen(before), frozen(patch))).toStrictEqual(after);
});

test("what a patch does not touch is shared", () => {
  const before = { combatants: [{ hp: 1 }, { hp: 2 }], pace: {} };
  const after = applyPatch(before, [replace("/combatants/0/hp", 0)]);
  expect(after.combatants[1]).toBe(before.combatants[1]);
  expect(after.pace).toBe(before.pace);
});

test("a key that someone named __proto__ is a key like any other", () => {
  const after = applyPatch({}, [add("/__proto__", { a: 1 }), add("/__proto__/b", 2)]);
  expect(JSON.stringify(after)).toBe('{"__proto__":{"a":1,"b":2}}');
  expect(after.a).toBeUndefined();
});

test("only `changed` changes a view", () => {
  const view = { step: 1 };
  expect(evolve(view, { type: "started", text: "The fight begins." })).toBe(view);
  expect(evolve(view, { type: "changed", patch: [replace("/step", 2)] })).toEqual({ step: 2 });
});
