import { check, SeatRequest } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import type { LiveFight } from "../../fights/live-fight.ts";
import { moveSeat, replaceLink, revokeSeat, takeSeat } from "../../fights/seating.ts";
import { Queue } from "../../util/queue.ts";
import { type FightRoute, forbid } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

type SeatRoute = FightRoute<{ seat: string }>;

export function seatRoutes(app: FastifyInstance, { registry, access }: Context): void {
  // One at a time, or those who come at once would all find room.
  const doors = new WeakMap<LiveFight, Queue>();
  app.post<FightRoute>("/v1/fights/:id/seats", async (request, reply) => {
    const fight = await access.asInvitee(request);
    const { name } = must(check(SeatRequest, request.body, "body"));
    const door = doors.get(fight) ?? new Queue();
    doors.set(fight, door);
    return reply.code(201).send(must(await door.run(() => takeSeat(registry, fight, name))));
  });

  app.get<FightRoute>("/v1/fights/:id/seats", async (request) => (await access.asReferee(request)).group.seats);

  app.post<SeatRoute>("/v1/fights/:id/seats/:seat/token", async (request, reply) => {
    const { fight, pass } = await access.asSeat(request);
    const { id, role } = pass.seat;
    // Spectators share their seat, so none of them may take it from the rest.
    const allowed = role === "referee" || (role === "player" && id === request.params.seat);
    if (!allowed) forbid("Only the referee, or its own player, may move a seat.");
    return reply.code(201).send(must(await moveSeat(registry, fight, request.params.seat)));
  });

  app.delete<SeatRoute>("/v1/fights/:id/seats/:seat", async (request, reply) => {
    must(await revokeSeat(registry, await access.asReferee(request), request.params.seat));
    return reply.code(204).send();
  });

  app.post<FightRoute<{ link: string }>>("/v1/fights/:id/links/:link", async (request, reply) => {
    const fight = await access.asReferee(request);
    return reply.code(201).send({ token: must(await replaceLink(registry, fight, request.params.link)) });
  });
}
