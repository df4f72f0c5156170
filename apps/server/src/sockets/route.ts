import { LIMITS } from "@affray/protocol";
import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { FightRegistry } from "../fights/registry.ts";
import { addressOf } from "../limits/requests.ts";
import { Connection } from "./connection.ts";
import { Wire } from "./wire.ts";

export async function serveSockets(app: FastifyInstance, registry: FightRegistry): Promise<void> {
  const { metrics, logger } = registry.services;
  const connections = new Set<Connection>();

  // Without `closeTimeout`, a peer that has stopped reading holds its socket for half a minute.
  const options = { maxPayload: LIMITS.socketMessageBytes, closeTimeout: 2_000 };
  await app.register(websocket, {
    options,
    // `ws` has closed the socket already, with the code that says why.
    errorHandler: (error) => logger.debug({ reason: error.message }, "a socket failed"),
    async preClose() {
      await Promise.all([...connections].map((connection) => connection.drain()));
    },
  });

  app.get<{ Params: { id: string } }>("/v1/fights/:id/socket", { websocket: true }, (socket, request) => {
    const caller = { fightId: request.params.id, address: addressOf(request), logger: request.log };
    const connection = new Connection(socket, new Wire(socket, request.raw.socket, metrics), registry, caller);
    metrics.sockets.set(connections.add(connection).size);
    socket.on("close", () => {
      connections.delete(connection);
      metrics.sockets.set(connections.size);
    });
  });
}
