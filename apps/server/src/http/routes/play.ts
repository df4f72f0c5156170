import { CommandEnvelope, check, LIMITS, ok, STATUS_OF } from "@affray/protocol";
import { combatantPrompt, promptFor } from "@affray/rules";
import type { FastifyInstance } from "fastify";
import { answerCommand } from "../../fights/command.ts";
import { guarded } from "../../fights/guarded.ts";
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
    return must(guarded(fight, () => ok(promptFor(fight.head.views, pass.seat))));
  });

  app.get<FightRoute<{ combatant: string }>>("/v1/fights/:id/combatants/:combatant", async (request) => {
    const { fight, pass } = await access.asSeat(request);
    return must(guarded(fight, () => combatantPrompt(fight.head.views, pass.seat, request.params.combatant)));
  });
}
