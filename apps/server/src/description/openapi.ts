import { ExportHeader, Refusal, WholeEntry } from "@affray/protocol";
import { VERSION } from "../installation.ts";
import { published, schemasFor } from "./components.ts";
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
      description: "Referees tabletop fights. Fields, events and error codes may be added.",
      license: { name: "MIT", identifier: "MIT" },
    },
    // Relative to this document, so that it holds under any sub-path.
    servers: [{ url: ".." }],
    paths,
    components: {
      // An export is text to OpenAPI, so nothing refers to the schemas of its lines.
      schemas: schemasFor(paths, published(ExportHeader), published(WholeEntry)),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function describe(path: string, operation: Operation): object {
  const { id, who, summary, query, body, gives, status = gives ? 200 : 204, refuses = Refusal } = operation;
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name = ""]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string", enum: operation.choices?.[name] },
  }));
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    required: query?.required?.includes(name),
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
      default: { description: "A refusal, or a failure.", content: contentOf(refuses) },
    },
  };
}

function contentOf(content: Content): object {
  if (!Array.isArray(content)) return { "application/json": { schema: published(content) } };
  return Object.fromEntries(content.map((type) => [type, { schema: { type: "string" } }]));
}
