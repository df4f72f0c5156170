import { IncomingMessage } from "node:http";

/**
 * A request that asks for an upgrade only if it is to a WebSocket. Node would hand any other, such as the `h2c` that
 * Java and `curl --http2` offer, to the WebSocket server too, and never read its body.
 */
export class Incoming extends IncomingMessage {
  // Only declared, since the base class sets `upgrade` before a field could exist.
  declare private asksToUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksToUpgrade && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(asks: boolean) {
    this.asksToUpgrade = asks;
  }
}
