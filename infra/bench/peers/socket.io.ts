import { createServer } from "node:http";
import { Server } from "socket.io";
import { announce, entryAt, HOST, PORT } from "./setting.ts";

const io = new Server(createServer().listen(PORT, HOST, announce), { transports: ["websocket"] });

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  let count = 0;
  void socket.join(room);
  socket.on("resolve", () => io.to(room).emit("entry", entryAt(count++)));
});
