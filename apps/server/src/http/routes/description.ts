import type { FastifyInstance } from "fastify";
import { asyncApiDocument } from "../../description/asyncapi.ts";
import { openApiDocument } from "../../description/openapi.ts";
import type { Context } from "../context.ts";

export function descriptionRoutes(app: FastifyInstance, { settings }: Context): void {
  let openApi: object | undefined;
  app.get("/v1/openapi.json", async () => {
    openApi ??= openApiDocument();
    return openApi;
  });

  app.get("/v1/asyncapi.json", async ({ protocol, host }) => {
    const base = settings.publicUrl ?? `${protocol}://${host}`;
    return asyncApiDocument(new URL(URL.canParse(base) ? base : "http://localhost"));
  });
}
