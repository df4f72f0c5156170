import type { ServerInfo } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { VERSION } from "../../installation.ts";
import { lanUrls } from "../../util/lan.ts";
import type { Context } from "../context.ts";

export function operationRoutes(app: FastifyInstance, { registry, settings }: Context): void {
  const { store, metrics } = registry.services;

  app.get("/healthz", async () => ({ status: "ok" }));

  // Redis is not asked: play goes on without it.
  app.get("/readyz", async () => {
    await store.ping();
    return { status: "ok" };
  });

  app.get("/metrics", async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );

  app.get("/v1/server", async ({ socket }): Promise<ServerInfo> => {
    // Looked up each time, since a laptop may change networks while it serves.
    const lanUrl = settings.lan && socket.localPort ? lanUrls(socket.localPort)[0] : undefined;
    return { version: VERSION, publicUrl: settings.publicUrl ?? lanUrl, hostKeyNeeded: !!settings.hostKey };
  });
}
