import { LIMITS } from "@affray/protocol";
import websocket from "@fastify/websocket";
import { Type } from "@sinclair/typebox";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Connection } from "../../sockets/connection.ts";
import { SocketWriter } from "../../sockets/writer.ts";
import { refuse } from "../errors.ts";
import { addressOf } from "../rates.ts";
import { type App, type Context, NoContent } from "../route.ts";

export async function acceptWebSockets(app: FastifyInstance): Promise<void> {
  // Without `closeTimeout`, a peer that has stopped reading holds its socket for half a minute.
  const options = { maxPayload: LIMITS.socketMessageBytes, closeTimeout: 2_000 };
  // The route closes its own sockets, once their commands are answered.
  await app.register(websocket, { options, errorHandler: (error) => logFailure(app, error), async preClose() {} });
}

export function socketRoutes(app: App, { registry, silent }: Context): void {
  const { metrics } = registry.services;
  const connections = new Set<Connection>();
  app.addHook("preClose", async () => {
    await Promise.all([...connections].map((connection) => connection.drain()));
  });

  // Takes the place of the plugin's listener, which would keep the whole request in memory as long as the socket.
  const onError = (error: Error) => logFailure(app, error);
  app.get(
    "/v1/fights/:id/socket",
    {
      // Not counted, so that nobody at the same address can keep a referee from coming back.
      config: { access: "anyone", rate: "unlimited" },
      schema: {
        operationId: "socket",
        summary: "Open the WebSocket that asyncapi.json describes. The token goes in its first message",
        params: Type.Object({ id: Type.String() }),
        response: { 101: NoContent },
      },
      websocket: true,
      preHandler: prepareUpgrade,
    },
    (socket, request) => {
      socket.removeAllListeners("error").on("error", onError);
      const stream = request.raw.socket;
      const silence = silent.of(stream);
      const handshake = { fightId: request.params.id, address: addressOf(request), logger: request.log, silence };
      const writer = new SocketWriter(socket, stream, metrics);
      const connection = new Connection(socket, writer, registry, handshake);
      metrics.sockets.set(connections.add(connection).size);
      socket.on("close", () => {
        connections.delete(connection);
        metrics.sockets.set(connections.size);
      });
    },
  );
}

/** `ws` has closed the socket already, with the code that says why. */
function logFailure({ log }: FastifyInstance, error: Error): void {
  log.debug({ reason: error.message }, "a socket failed");
}

async function prepareUpgrade(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (!request.ws) refuse("invalid", "Open this address as a WebSocket.");
  // The response would keep the request in memory too.
  reply.raw.detachSocket(request.raw.socket);
}
