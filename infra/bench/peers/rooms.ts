import { type WebSocket, WebSocketServer } from "ws";
import { announce, HOST, PORT } from "./setting.ts";

/** Serves rooms of bare sockets, named by their path. `onCommand` is told how many the room has had before. */
export function relayOverWs(onCommand: (room: string, count: number, deliver: (json: string) => void) => void): void {
  const rooms = new Map<string, { sockets: Set<WebSocket>; count: number }>();

  new WebSocketServer({ host: HOST, port: PORT }, announce).on("connection", (socket, { url = "" }) => {
    const room = rooms.get(url) ?? { sockets: new Set(), count: 0 };
    rooms.set(url, room);
    room.sockets.add(socket);
    socket.on("error", () => socket.terminate());
    socket.on("close", () => room.sockets.delete(socket));
    socket.on("message", () =>
      onCommand(url, room.count++, (json) => {
        const bytes = Buffer.from(json);
        for (const each of room.sockets) each.send(bytes, { binary: false });
      }),
    );
  });
}
