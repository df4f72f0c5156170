import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, entryAt, HOST, PORT } from "./setting.ts";

class Relay extends Room {
  override onCreate(): void {
    let count = 0;
    this.autoDispose = false;
    this.onMessage("resolve", () => this.broadcast("entry", entryAt(count++)));
  }
}

// A graceful shutdown would take the signal that the probe listens for.
const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define("relay", Relay);
await server.listen(PORT, HOST);
announce();
