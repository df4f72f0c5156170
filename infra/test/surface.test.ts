import { describe, expect, test } from "vitest";
import { brokenPromises } from "../fixtures/surface/compare.ts";
import { formatFacts, has, parseFacts } from "../fixtures/surface/facts.ts";
import { schemaFacts } from "../fixtures/surface/schemas.ts";

const string = { type: "string" };
const object = (properties, required = [], rest = {}) => ({ type: "object", properties, required, ...rest });
const variant = (type) => object({ type: { const: type }, text: string }, ["type"]);
const name = { name: string };
const nameAndAge = { ...name, age: { type: "integer" } };

/** Through the stored text, as a release's facts go. */
const broken = (released, today) => brokenPromises(parseFacts(formatFacts(new Map(released))), new Map(today));
const breaks = (verb, released, today) =>
  broken(schemaFacts("it", verb, released), schemaFacts("it", verb, today)).length > 0;

describe.each([
  ["a field is added", object(name), object(nameAndAge), false, false],
  ["a field is removed", object(nameAndAge), object(name), true, true],
  ["a field becomes required", object(name), object(name, ["name"]), true, false],
  ["a required field is added", object(name), object(nameAndAge, ["age"]), true, false],
  ["a field becomes optional", object(name, ["name"]), object(name), false, true],
  ["unknown fields are refused", object(name), object(name, [], { additionalProperties: false }), true, false],
  ["a type changes", string, { type: "integer" }, true, true],
  ["an item's type changes", { type: "array", items: string }, { type: "array", items: { type: "null" } }, true, true],
  ["null is allowed", string, { anyOf: [string, { type: "null" }] }, false, true],
  ["a value is added", { enum: ["a"] }, { enum: ["a", "b c"] }, false, false],
  ["a value is removed", { enum: ["a", "b c"] }, { enum: ["a", "b"] }, true, true],
  ["a variant is added", variant("a"), { anyOf: [variant("a"), variant("b")] }, false, false],
  ["a variant is removed", { anyOf: [variant("a"), variant("b")] }, variant("a"), true, true],
  ["a bound widens", { ...string, minLength: 2, maxLength: 5 }, { ...string, minLength: 1 }, false, false],
  ["an upper bound narrows", { ...string, maxLength: 5 }, { ...string, maxLength: 4 }, true, false],
  ["a lower bound appears", string, { ...string, minLength: 1 }, true, false],
  ["a pattern gains an alternative", { ...string, pattern: "^a$" }, { ...string, pattern: "^a$|^b$" }, false, false],
  ["a pattern changes", { ...string, pattern: "a | b" }, { ...string, pattern: "a | c" }, true, false],
  ["a default changes", { ...string, default: "a" }, { ...string, default: "b" }, true, false],
])("when %s", (_, released, today, asInput, asOutput) => {
  test(`an input's promise is ${asInput ? "broken" : "kept"}, and an output's ${asOutput ? "broken" : "kept"}`, () => {
    expect([breaks("takes", released, today), breaks("gives", released, today)]).toEqual([asInput, asOutput]);
  });
});

test("a list of names may grow but not shrink, and the failure says what went", () => {
  expect(broken([has("bestiary", ["orc"])], [has("bestiary", ["elf", "orc"])])).toEqual([]);
  expect(broken([has("bestiary", ["orc"]), has("topic", [])], [has("bestiary", ["elf"])])).toEqual([
    "bestiary\n  was: has orc\n  now: has elf",
    "topic\n  was: has\n  now: gone",
  ]);
});

test("a schema gives the same facts however it is spelt", () => {
  const plain = object({
    side: { anyOf: [{ const: "a" }, { const: "b" }] },
    name: { anyOf: [string, { type: "null" }] },
  });
  const other = object({ side: { $ref: "#/schemas/Side" }, name: { type: ["string", "null"], title: "Name" } });
  const document = { schemas: { Side: { ...string, enum: ["a", "b"] } } };
  expect(schemaFacts("it", "takes", other, document)).toEqual(schemaFacts("it", "takes", plain));
});

test("a repeated tree is written once, and read back whole", () => {
  const facts = new Map(schemaFacts("it", "gives", object({ one: object(nameAndAge), oneMore: object(nameAndAge) })));
  expect(formatFacts(facts)).toMatch(/\nit.oneMore: like it.one\n$/);
  expect(parseFacts(formatFacts(facts))).toEqual(facts);
});
