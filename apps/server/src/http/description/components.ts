import * as protocol from "@affray/protocol";
import { KindGuard, type TSchema } from "@sinclair/typebox";

/** The protocol's objects and unions, by the names that it exports them under. */
const NAMED = Object.entries<unknown>(protocol).flatMap(([name, schema]): [string, TSchema][] =>
  KindGuard.IsObject(schema) || KindGuard.IsUnion(schema) ? [[name, schema]] : [],
);

/** Keyed by JSON text, since TypeBox copies a schema to make it optional. */
const NAME_OF = new Map(NAMED.map(([name, schema]) => [JSON.stringify(schema), name]));

/** Plain JSON Schema, with a reference in place of each schema that has a name. `inline` spells out the outermost. */
export function published(schema: unknown, { inline = false } = {}): object {
  const text = JSON.stringify(schema, (key, value) => {
    // Our own keyword, the wording of a refusal.
    if (key === "expected" && typeof value === "string") return undefined;
    const name = KindGuard.IsSchema(value) ? NAME_OF.get(JSON.stringify(value)) : undefined;
    return name && !(inline && key === "") ? { $ref: `#/components/schemas/${name}` } : value;
  });
  return JSON.parse(text);
}

/**
 * The named schemas that a document needs for what the server receives and sends. Whatever it sends may gain fields,
 * so those schemas allow unknown ones, even where a request that has one is refused.
 */
export function schemasFor(received: object, sent: object): Record<string, object> {
  const all = new Map(NAMED.map(([name, schema]) => [name, published(schema, { inline: true })]));
  const [needed, open] = [namesReached([received, sent], all), namesReached(sent, all)];
  const schemas = [...all].filter(([name]) => needed.has(name));
  return Object.fromEntries(schemas.map(([name, schema]) => [name, open.has(name) ? opened(schema) : schema]));
}

function namesReached(part: object, all: Map<string, object>): Set<string> {
  const namesIn = (value: unknown) => JSON.stringify(value).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
  const names = new Set(namesIn(part));
  for (const name of names) for (const inner of namesIn(all.get(name))) names.add(inner);
  return names;
}

function opened(schema: object): object {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "additionalProperties" && value === false ? undefined : value,
  );
}
