import { Seat, SeatGranted, SeatRequest, TokenRequest } from "@affray/protocol";
import { Type } from "@sinclair/typebox";
import type { Caller } from "../../fights/group.ts";
import type { LiveFight } from "../../fights/live-fight.ts";
import { moveSeat, replaceLink, revokeSeat, takeSeat } from "../../fights/seating.ts";
import { Queue } from "../../util/queue.ts";
import { must, refuse } from "../errors.ts";
import { type App, type Context, NoContent } from "../route.ts";

const SeatParams = Type.Object({ id: Type.String(), seat: Type.String() });

export function seatRoutes(app: App, { registry }: Context): void {
  // Seats are taken one at a time, or requests that come together would all find room.
  const queues = new WeakMap<LiveFight, Queue>();
  app.post("/v1/fights/:id/seats", {
    config: { access: "invitee", rate: "seatsPerMinute" },
    schema: {
      operationId: "takeSeat",
      summary: "Take a player's seat",
      body: SeatRequest,
      response: { 201: SeatGranted },
    },
    async handler({ fight, body }, reply) {
      const queue = queues.get(fight) ?? new Queue();
      queues.set(fight, queue);
      return reply.code(201).send(must(await queue.run(() => takeSeat(registry, fight, body.name))));
    },
  });

  app.get("/v1/fights/:id/seats", {
    config: { access: "referee" },
    schema: { operationId: "seats", summary: "List the referee and the players", response: { 200: Type.Array(Seat) } },
    handler: async ({ fight }) => [...fight.group.seats],
  });

  app.post("/v1/fights/:id/seats/:seat/token", {
    config: { access: "player" },
    schema: {
      operationId: "moveSeat",
      summary: "Give a seat a new token, in place of the old",
      params: SeatParams,
      response: { 201: SeatGranted },
    },
    async handler({ fight, caller, params }, reply) {
      checkMayMove(caller, params.seat);
      return reply.code(201).send(must(await moveSeat(registry, fight, params.seat)));
    },
  });

  app.put("/v1/fights/:id/seats/:seat/token", {
    config: { access: "player" },
    schema: {
      operationId: "setSeatToken",
      summary: "Give a seat a token of the caller's choosing, in place of the old",
      params: SeatParams,
      body: TokenRequest,
      response: { 200: SeatGranted },
    },
    async handler({ fight, caller, params, body }) {
      checkMayMove(caller, params.seat);
      return must(await moveSeat(registry, fight, params.seat, body.token));
    },
  });

  app.delete("/v1/fights/:id/seats/:seat", {
    config: { access: "referee" },
    schema: {
      operationId: "revokeSeat",
      summary: "Revoke a player's seat, and free its characters",
      params: SeatParams,
      response: { 204: NoContent },
    },
    async handler({ fight, params }, reply) {
      must(await revokeSeat(registry, fight, params.seat));
      return reply.code(204).send();
    },
  });

  app.post("/v1/fights/:id/links/:link", {
    config: { access: "referee" },
    schema: {
      operationId: "renewLink",
      summary: "Replace the `invite` or the `spectator` token",
      // TypeBox does not check `enum`, so any other link reaches the handler, and is `not_found`.
      params: Type.Object({ id: Type.String(), link: Type.String({ enum: ["invite", "spectator"] }) }),
      response: { 201: Type.Object({ token: Type.String() }) },
    },
    handler: async ({ fight, params }, reply) =>
      reply.code(201).send({ token: must(await replaceLink(registry, fight, params.link)) }),
  });
}

/** Spectators share their seat, so none of them may take it from the rest. */
function checkMayMove({ seat }: Caller, moved: string): void {
  const allowed = seat.role === "referee" || (seat.role === "player" && seat.id === moved);
  if (!allowed) refuse("forbidden", "Only the referee, or its own player, may move a seat.");
}
