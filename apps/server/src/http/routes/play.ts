import { CommandEnvelope, check, LIMITS, STATUS_OF } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { answerCommand } from "../../fights/command.ts";
import type { FightRoute } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

export function playRoutes(app: FastifyInstance, { access }: Context): void {
  app.post<FightRoute>("/v1/fights/:id/commands", { bodyLimit: LIMITS.socketMessageBytes }, async (request, reply) => {
    const { fight, pass } = await access.asSeat(request);
    const answer = await answerCommand(fight, pass, must(check(CommandEnvelope, request.body, "body")));
    return reply.code(answer.type === "accepted" ? 200 : STATUS_OF[answer.code]).send(answer);
  });

  app.get<FightRoute>("/v1/fights/:id/prompt", async (request) => {
    const { fight, pass } = await access.asSeat(request);
    return must(fight.prompt(pass.seat));
  });

  app.get<FightRoute<{ combatant: string }>>("/v1/fights/:id/combatants/:combatant", async (request) => {
    const { fight, pass } = await access.asSeat(request);
    return must(fight.combatantPrompt(pass.seat, request.params.combatant));
  });
}
