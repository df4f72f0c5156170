import { check, type Imported, ImportQuery } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { Imports } from "../../imports/imports.ts";
import { hostOnly } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";
import { readBodiesAsBytes, stopOnHangUp } from "../input.ts";

export function importRoutes(app: FastifyInstance, { settings }: Context): void {
  const imports = new Imports();
  app.addHook("preClose", async () => imports.close());

  app.register(async (scope) => {
    readBodiesAsBytes(scope);
    scope.addHook("onRequest", hostOnly(settings));
    scope.post<{ Body?: Buffer }>("/v1/imports", async ({ query, body }, reply): Promise<Imported> => {
      const { ruleset } = must(check(ImportQuery, query, "query"));
      return must(await imports.run({ bytes: body ?? new Uint8Array(), ruleset }, stopOnHangUp(reply)));
    });
  });
}
