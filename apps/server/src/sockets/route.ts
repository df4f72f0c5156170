import { LIMITS } from "@affray/protocol";
import websocket from "@fastify/websocket";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Interruption } from "../failures.ts";
import type { FightRegistry } from "../fights/registry.ts";
import { addressOf } from "../limits/requests.ts";
import { Connection } from "./connection.ts";
import { Wire } from "./wire.ts";

export async function serveSockets(app: FastifyInstance, registry: FightRegistry): Promise<void> {
  const { metrics, logger } = registry.services;
  const connections = new Set<Connection>();

  // Without `closeTimeout`, a peer that has stopped reading holds its socket for half a minute.
  const options = { maxPayload: LIMITS.socketMessageBytes, closeTimeout: 2_000 };
  // `ws` has closed the socket already, with the code that says why.
  const errorHandler = (error: Error) => logger.debug({ reason: error.message }, "a socket failed");
  await app.register(websocket, {
    options,
    errorHandler,
    async preClose() {
      await Promise.all([...connections].map((connection) => connection.drain()));
    },
  });

  // The response and the plugin's error listener would each keep the whole request in memory as long as the socket.
  const route = { websocket: true, preHandler: prepareUpgrade } as const;
  app.get<{ Params: { id: string } }>("/v1/fights/:id/socket", route, (socket, request) => {
    socket.removeAllListeners("error").on("error", errorHandler);
    const caller = { fightId: request.params.id, address: addressOf(request), logger: request.log };
    const connection = new Connection(socket, new Wire(socket, request.raw.socket, metrics), registry, caller);
    metrics.sockets.set(connections.add(connection).size);
    socket.on("close", () => {
      connections.delete(connection);
      metrics.sockets.set(connections.size);
    });
  });
}

async function prepareUpgrade(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (!request.ws) throw new Interruption({ code: "invalid", message: "Open this address as a WebSocket." });
  reply.raw.detachSocket(request.raw.socket);
}
