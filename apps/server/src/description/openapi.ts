import { Refusal } from "@affray/protocol";
import { VERSION } from "../installation.ts";
import { namedSchemas, published } from "./components.ts";
import { CALLERS, type Content, OPERATIONS, type Operation } from "./operations.ts";

export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method = "", path = ""] = route.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, operation) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Affray",
      version: VERSION,
      description: "Referees tabletop fights. Fields and events may be added, so ignore those that you do not know.",
      license: { name: "MIT", identifier: "MIT" },
    },
    // Relative to this document, so that it holds under any sub-path.
    servers: [{ url: ".." }],
    paths,
    components: { schemas: namedSchemas(), securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

function describe(path: string, { id, who, summary, query, body, gives, status = gives ? 200 : 204 }: Operation) {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema: published(schema),
  }));
  return {
    operationId: id,
    summary,
    description: CALLERS[who],
    security: who === "anyone" ? [] : [{ token: [] }, ...(who === "host" ? [{}] : [])],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      [status]: { description: "Done.", content: gives && contentOf(gives) },
      default: { description: "A refusal, or a failure.", content: contentOf(Refusal) },
    },
  };
}

function contentOf(content: Content): object {
  if (!Array.isArray(content)) return { "application/json": { schema: published(content) } };
  return Object.fromEntries(content.map((type) => [type, { schema: { type: "string" } }]));
}
