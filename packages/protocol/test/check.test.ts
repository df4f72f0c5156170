import { Type } from "@sinclair/typebox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ClientMessage, Command, check, Encounter, Nullable, OneOf } from "../src/index.ts";

const complaint = (schema, value, root) => check(schema, value, root).refusal?.message;
const damage = (amount) => ({ type: "damage", targets: ["c1"], amount });
const order = (args) => ({ type: "order", step: 1, combatant: "c1", action: "attack", args });

test("a good value comes back as it is, and a bad one is `invalid`", () => {
  expect(check(Command, damage("2d6"), "command")).toEqual({ ok: true, value: damage("2d6") });
  expect(check(Command, damage("lots"), "command").refusal.code).toBe("invalid");
});

test.each([
  [null, "command must be an object."],
  [[], "command must be an object."],
  [{ type: "say" }, "command.text is missing."],
  [{ type: "say", text: " " }, "command.text must not be blank."],
  [{ type: "say", text: "a".repeat(501) }, "command.text must be at most 500 characters long."],
  [{ type: "resolve", setp: 1 }, "command.setp is not a known field (known: type, step)."],
  [{ type: "undo", dice: "old" }, 'command.dice must be "fresh" or "same".'],
  [{ type: "rename", combatant: "c1", alias: 3 }, "command.alias must be text or null."],
  [{ type: "hide", targets: [] }, "command.targets must have at least 1 item."],
  [{ type: "hide", targets: ["c1", "c1"] }, "command.targets must not repeat an item."],
  [{ type: "disclose", showNumbers: "yes" }, "command.showNumbers must be true or false."],
  [damage(undefined), "command.amount must be a whole number or text."],
  [damage(1.5), "command.amount must be a whole number or text."],
  [damage(0), "command.amount must be at least 1."],
  [damage("lots"), 'command.amount must be dice, such as "2d6+1", or a range, such as "2-8".'],
  [order({ to: { x: 1 } }), "command.args.to.y is missing."],
  [order({ at: [1] }), "command.args.at[0] must be text."],
  [order({ "a/b": true }), "command.args.a/b must be text, a whole number, an object or a list."],
  [order({ "a\nb": true }), "command.args.a\nb is not allowed as a name."],
  [order({ ...Array(33).fill(1) }), "command.args must have at most 32 fields."],
])("command %#: the refusal names the field and the rule", (command, message) => {
  expect(complaint(Command, command, "command")).toBe(message);
});

test.each([{}, { type: "dance" }, { type: 3 }])("the command %j is told which types there are", (command) => {
  expect(complaint(Command, command, "command")).toMatch(/^command\.type must be "start", "claim", .* or "end"\.$/);
});

test.each([
  [{ type: "ping" }, 'message.type must be "hello" or "command".'],
  [{ type: "hello", protocol: 2, token: "t" }, "message.protocol must be 1."],
  [{ type: "command", id: "c" }, "message.command is missing."],
  [{ type: "command", id: "c", command: { type: "say" } }, "message.command.text is missing."],
])("the message %j is judged as the kind that it says it is", (message, expected) => {
  expect(complaint(ClientMessage, message, "message")).toBe(expected);
});

test.each([
  [{}, "side is missing."],
  [{ side: "orks", count: 501 }, "count must be at most 500."],
  [{ side: "orks", sheet: [] }, "sheet must be an object."],
  [{ side: "orks", mount: "wolf" }, "mount must be an object or null."],
  [{ side: "orks", mount: { hp: 0 } }, "mount.hp must be at least 1."],
])("the line %j is found by its place in the encounter", (line, message) => {
  const encounter = { ruleset: "mls", combatants: [{ side: "party" }, line] };
  expect(complaint(Encounter, encounter, "encounter")).toBe(`encounter.combatants[1].${message}`);
});

test("a union inside a union lists all that would do", () => {
  expect(complaint(Nullable(OneOf(["axe", "bow"])), "gun", "weapon")).toBe('weapon must be "axe", "bow" or null.');
});

test("a value of the right kind for an inner union gets that branch's complaint", () => {
  const schema = Nullable(Type.Union([Type.Integer({ minimum: 1 }), Type.Boolean()]));
  expect(complaint(schema, 0, "size")).toBe("size must be at least 1.");
});

test("whatever JSON stands in a command's field, the answer is a result that names it", () => {
  const fields = Command.anyOf.flatMap(({ properties }) => Object.keys(properties).map((key) => [properties, key]));
  fc.assert(
    fc.property(fc.constantFrom(...fields), fc.jsonValue(), ([{ type }, key], value) => {
      expect(complaint(Command, { type: type.const, [key]: value }, "command") ?? "command.").toMatch(/^command\./);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test.each([
  [null, "command"],
  [{ type: "dance" }, "command.type"],
  [{ type: "answer", question: "q", faces: [1, 1.5] }, "command.faces[1]"],
  [damage(1.5), "command.amount"],
  [order({ "two words": true }), "command.args.two words"],
])("the refusal of %j carries its field, spelled as in the message", (command, field) => {
  const { refusal } = check(Command, command, "command");
  expect(refusal.field).toBe(field);
  expect(refusal.message.startsWith(`${field} must be`)).toBe(true);
});
