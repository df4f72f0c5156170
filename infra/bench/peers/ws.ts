import { type WebSocket, WebSocketServer } from "ws";
import { announce, entryAt, HOST, PORT } from "./setting.ts";

const rooms = new Map<string | undefined, { sockets: Set<WebSocket>; count: number }>();

new WebSocketServer({ host: HOST, port: PORT }, announce).on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? { sockets: new Set(), count: 0 };
  rooms.set(url, room);
  room.sockets.add(socket);
  socket.on("error", () => socket.terminate());
  socket.on("close", () => room.sockets.delete(socket));
  socket.on("message", () => {
    const json = Buffer.from(JSON.stringify(entryAt(room.count++)));
    for (const each of room.sockets) each.send(json, { binary: false });
  });
});
