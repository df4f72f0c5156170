import { check, type Imported, ImportQuery } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { Imports } from "../../imports/imports.ts";
import { requireHostKey } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

export function importRoutes(app: FastifyInstance, { settings }: Context): void {
  const imports = new Imports();
  app.addHook("preClose", async () => imports.close());

  app.register(async (scope) => {
    // The bytes tell what they are better than a content type that was guessed from a file's name.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));

    scope.post<{ Body?: Buffer }>("/v1/imports", async (request, reply): Promise<Imported> => {
      requireHostKey(request, settings.hostKey);
      const { ruleset } = must(check(ImportQuery, request.query, "query"));
      const stop = new AbortController();
      reply.raw.once("close", () => stop.abort());
      return must(await imports.run({ bytes: request.body ?? new Uint8Array(), ruleset }, stop));
    });
  });
}
