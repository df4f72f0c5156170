import { applyPatch } from "@affray/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diff } from "../src/diff.ts";
import { stored } from "./support/table.ts";

const key = fc.constantFrom("a", "id", "a/b", "~1", "", "0", "__proto__", "constructor");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 1, 2, "a"),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.array(fc.record({ id: fc.constantFrom("x", "y", "z"), part: tie("value") }), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

/** JSON with each object's fields in order. */
function sorted(value) {
  const inOrder = (part) =>
    Object.keys(part)
      .sort()
      .flatMap((key) => [`${key}:`, part[key]])
      .concat("end");
  return JSON.stringify(value, (_, part) =>
    typeof part === "object" && part && !Array.isArray(part) ? inOrder(part) : part,
  );
}

test("applying the difference between any two values gives the second", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(sorted(applyPatch(stored(before), stored(diff(before, after))))).toBe(sorted(after));
    }),
    { seed: 4747, numRuns: 3_000 },
  );
});

test("one combatant leaving a long list is one operation", () => {
  const list = Array.from({ length: 50 }, (_, index) => ({ id: `c${index}` }));
  expect(diff(list, list.toSpliced(3, 1))).toEqual([{ op: "remove", path: "/3" }]);
});
