import { Readable } from "node:stream";
import { ExportQuery, LIMITS, refused } from "@affray/protocol";
import { exportFileName } from "@affray/protocol/client";
import type { FastifyInstance } from "fastify";
import { EXPORTS } from "../../archive/export.ts";
import { restoreFight } from "../../archive/restore.ts";
import { type FightRoute, hostOnly, readingAs } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";
import { queryOf, readBodiesAsBytes } from "../input.ts";

export function archiveRoutes(app: FastifyInstance, context: Context): void {
  app.get<FightRoute>("/v1/fights/:id/export", async (request, reply) => {
    const { fight, pass } = await context.access.asSeat(request);
    const { format = "jsonl", as = "public" } = queryOf(request, ExportQuery);
    const audience = readingAs(pass, as);
    const { type, write } = EXPORTS[format];
    return reply
      .type(type)
      .header("content-disposition", attachment(fight.head.views.public.title, { format, as }))
      .send(Readable.from(write(fight, audience), { objectMode: false }));
  });

  app.register(async (scope) => restoreRoute(scope, context));
}

function restoreRoute(app: FastifyInstance, { registry, settings }: Context): void {
  readBodiesAsBytes(app);
  app.addHook("onRequest", hostOnly(settings));

  let underWay = 0;
  app.addHook("onRequest", async (_, reply) => {
    if (underWay >= LIMITS.restoresAtOnce)
      must(refused("rate_limited", "Other fights are being restored. Try again soon."));
    underWay++;
    reply.raw.once("close", () => underWay--);
  });

  app.post<{ Body?: Buffer }>("/v1/restore", { bodyLimit: LIMITS.restoreBytes }, async ({ body }, reply) => {
    // Counted again, because a sender who hangs up does not stop the work.
    underWay++;
    const restored = await restoreFight(registry.services, body ?? Buffer.alloc(0)).finally(() => underWay--);
    return reply.code(201).send(must(restored));
  });
}

function attachment(title: string, query: ExportQuery): string {
  const ascii = exportFileName(title.normalize("NFKD").replace(/[^ -~]/g, ""), query);
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(exportFileName(title, query))}`;
}
