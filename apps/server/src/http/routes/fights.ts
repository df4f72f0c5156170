import type { FastifyInstance } from "fastify";
import { createFight, createNextFight, deleteFight } from "../../fights/lifecycle.ts";
import { type FightRoute, hostOnly } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

export function fightRoutes(app: FastifyInstance, { registry, access, settings }: Context): void {
  app.post("/v1/fights", { onRequest: hostOnly(settings) }, async (request, reply) =>
    reply.code(201).send(must(await createFight(registry.services, request.body))),
  );

  app.post<FightRoute>("/v1/fights/:id/next", async (request, reply) => {
    const fight = await access.asReferee(request);
    return reply.code(201).send({ id: must(await createNextFight(registry, fight, request.body ?? {})) });
  });

  app.get<FightRoute>("/v1/fights/:id/group", async (request) => {
    const { fight } = await access.asMember(request);
    return registry.services.store.fights.of(fight.record.groupId);
  });

  app.delete<FightRoute>("/v1/fights/:id", async (request, reply) => {
    await deleteFight(registry, await access.asReferee(request));
    return reply.code(204).send();
  });
}
