import type { Static, TSchema } from "@sinclair/typebox";
import { type TypeCheck, TypeCompiler, type ValueError, ValueErrorType } from "@sinclair/typebox/compiler";
import { ok, type Result, refused } from "./errors.ts";

const compiled = new WeakMap<TSchema, TypeCheck<TSchema>>();

/** Checks outside input against a schema. A refusal names the field, starting from `root`. */
export function check<S extends TSchema>(schema: S, value: unknown, root: string): Result<Static<S>> {
  const checker = compiled.get(schema) ?? TypeCompiler.Compile(schema);
  compiled.set(schema, checker);
  if (checker.Check(value)) return ok(value);
  const error = checker.Errors(value).First();
  return refused("invalid", error ? explain(error, root) : `${root} is not valid.`);
}

function explain(error: ValueError, root: string): string {
  if (error.type !== ValueErrorType.Union) return `${fieldAt(error.path, root)} ${complaintOf(error)}.`;

  const branches = error.errors.map((errors) => [...errors]);
  const tag = `${error.path}/type`;
  const misfits = branches.map((errors) => errors.findLast(({ path }) => path === error.path || path === tag));
  const meant = branches.find((_, index) => !isWrongKind(misfits[index]))?.[0];
  if (meant) return explain(meant, root);

  const kinds = misfits.map(
    (misfit) => JSON.stringify(misfit?.schema.const) ?? misfit?.schema.type ?? "a listed value",
  );
  return `${fieldAt(misfits[0]?.path ?? error.path, root)} must be one of: ${[...new Set(kinds)].join(", ")}.`;
}

const WRONG_KIND = new Set([
  ValueErrorType.Array,
  ValueErrorType.Boolean,
  ValueErrorType.Integer,
  ValueErrorType.Literal,
  ValueErrorType.Null,
  ValueErrorType.Number,
  ValueErrorType.Object,
  ValueErrorType.String,
  ValueErrorType.Union,
]);

/** Whether a union's branch is for another kind of value altogether, so that its details would only mislead. */
function isWrongKind(error: ValueError | undefined): boolean {
  return error !== undefined && WRONG_KIND.has(error.type);
}

function complaintOf({ type, schema, message }: ValueError): string {
  switch (type) {
    case ValueErrorType.ObjectRequiredProperty:
      return "is missing";
    case ValueErrorType.ObjectAdditionalProperties:
      return `is not a known field (known: ${Object.keys(schema.properties ?? {}).join(", ") || "none"})`;
    case ValueErrorType.StringPattern:
      return schema.expected ?? `must match ${schema.pattern}`;
    case ValueErrorType.StringMaxLength:
      return `must be at most ${schema.maxLength} characters long`;
    case ValueErrorType.StringMinLength:
      return "must not be empty";
    case ValueErrorType.IntegerMinimum:
    case ValueErrorType.NumberMinimum:
      return `must be at least ${schema.minimum}`;
    case ValueErrorType.IntegerMaximum:
    case ValueErrorType.NumberMaximum:
      return `must be at most ${schema.maximum}`;
    case ValueErrorType.ArrayMinItems:
      return `must have at least ${schema.minItems} ${schema.minItems === 1 ? "item" : "items"}`;
    case ValueErrorType.ArrayMaxItems:
      return `must have at most ${schema.maxItems} ${schema.maxItems === 1 ? "item" : "items"}`;
    default:
      return KIND_COMPLAINTS[type] ?? `is not valid: ${message.toLowerCase()}`;
  }
}

const KIND_COMPLAINTS: Partial<Record<ValueErrorType, string>> = {
  [ValueErrorType.Array]: "must be a list",
  [ValueErrorType.ArrayUniqueItems]: "must not repeat an item",
  [ValueErrorType.Boolean]: "must be true or false",
  [ValueErrorType.Integer]: "must be a whole number",
  [ValueErrorType.Number]: "must be a number",
  [ValueErrorType.Object]: "must be an object",
  [ValueErrorType.String]: "must be text",
};

/** `/combatants/0/side` under `encounter` reads `encounter.combatants[0].side`. */
function fieldAt(pointer: string, root: string): string {
  const keys = pointer.split("/").slice(1);
  return root + keys.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key.slice(0, 60)}`)).join("");
}
