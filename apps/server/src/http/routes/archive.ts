import { Readable } from "node:stream";
import { ExportQuery, FightCreated, LIMITS } from "@affray/protocol";
import { exportFileName } from "@affray/protocol/client";
import { EXPORTS } from "../../archive/export.ts";
import { restoreFight } from "../../archive/restore.ts";
import { readingAs } from "../access.ts";
import { must, refuse } from "../errors.ts";
import { readBodiesAsBytes } from "../input.ts";
import { type App, type Context, FILE_BODY, TextResponse } from "../route.ts";

export function archiveRoutes(app: App, context: Context): void {
  app.get("/v1/fights/:id/export", {
    config: { access: "seat", rate: "exportsPerMinute" },
    schema: {
      operationId: "exportLog",
      summary: "The log as a file. In JSON Lines, an ExportHeader and then each Entry, or WholeEntry",
      querystring: ExportQuery,
      response: { 200: TextResponse("application/jsonl", "text/markdown") },
    },
    async handler({ fight, caller, query: { format = "jsonl", as = "public" } }, reply) {
      const audience = readingAs(caller, as);
      const { type, write } = EXPORTS[format];
      return reply
        .type(type)
        .header("content-disposition", attachment(fight.head.views.public.title, { format, as }))
        .send(Readable.from(write(fight, audience), { objectMode: false }));
    },
  });

  app.register(async (scope: App) => restoreRoute(scope, context));
}

function restoreRoute(app: App, { registry }: Context): void {
  readBodiesAsBytes(app);
  let underWay = 0;

  app.post("/v1/restore", {
    config: { access: "host", rate: "restoresPerMinute" },
    bodyLimit: LIMITS.restoreBytes,
    schema: {
      operationId: "restoreFight",
      summary: "Create a fight, and its group, from a whole export",
      ...FILE_BODY,
      response: { 201: FightCreated },
    },
    async onRequest(_, reply) {
      if (underWay >= LIMITS.restoresAtOnce) refuse("rate_limited", "Other fights are being restored. Try again soon.");
      underWay++;
      reply.raw.once("close", () => underWay--);
    },
    async handler({ body = Buffer.alloc(0) }, reply) {
      // Counted again, because a sender who hangs up does not stop the work.
      underWay++;
      const restored = await restoreFight(registry.services, body).finally(() => underWay--);
      return reply.code(201).send(must(restored));
    },
  });
}

function attachment(title: string, query: ExportQuery): string {
  const ascii = exportFileName(title.normalize("NFKD").replace(/[^ -~]/g, ""), query);
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(exportFileName(title, query))}`;
}
