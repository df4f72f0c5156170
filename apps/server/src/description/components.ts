import * as protocol from "@affray/protocol";
import { KindGuard, type TSchema } from "@sinclair/typebox";

/** The protocol's objects and unions, by the names that it exports them under. */
const NAMED = Object.entries<unknown>(protocol).flatMap(([name, schema]): [string, TSchema][] =>
  KindGuard.IsObject(schema) || KindGuard.IsUnion(schema) ? [[name, schema]] : [],
);

/** By text, since TypeBox copies a schema to make it optional. */
const NAME_OF = new Map(NAMED.map(([name, schema]) => [JSON.stringify(schema), name]));

/** Plain JSON Schema, with a reference in place of each schema that has a name. */
export function published(schema: TSchema, itself?: string): object {
  const text = JSON.stringify(schema, (key, value) => {
    // Our own keyword, the wording of a refusal.
    if (key === "expected" && typeof value === "string") return undefined;
    const name = KindGuard.IsSchema(value) ? NAME_OF.get(JSON.stringify(value)) : undefined;
    return name && !(itself && key === "") ? { $ref: `#/components/schemas/${name}` } : value;
  });
  return JSON.parse(text);
}

/** The schemas that these parts of a document refer to, at any remove. The protocol's others are no promise to anyone. */
export function schemasFor(...parts: object[]): Record<string, object> {
  const all = new Map(NAMED.map(([name, schema]) => [name, published(schema, name)]));
  const needed = new Set(namesIn(parts));
  for (const name of needed) for (const inner of namesIn(all.get(name))) needed.add(inner);
  return Object.fromEntries([...all].filter(([name]) => needed.has(name)));
}

function namesIn(part: object | undefined): string[] {
  return JSON.stringify(part).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
}
