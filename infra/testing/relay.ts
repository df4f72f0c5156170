import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { disposeLater } from "./disposal.ts";

/** Postgres's ReadyForQuery outside a transaction, which it sends only after the commit. */
const COMMITTED = "Z\0\0\0\x05I";

interface Pair {
  client: Socket;
  server: Socket;
  /** While set, the server's bytes go here and not to the client. */
  divert?: (chunk: Buffer) => void;
}

/** A TCP proxy that stands between a node and its Postgres or Redis on loopback, to do what a bad network does. */
export class Relay {
  /** The service's URL, through this relay. */
  readonly url: string;
  readonly #pairs = new Set<Pair>();
  #target: URL;
  #stalled = false;
  #interceptor: { marker: string; handle(pair: Pair, chunk: Buffer): void } | undefined;

  static async to(serviceUrl: string): Promise<Relay> {
    const listener = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    await once(listener, "listening");
    const relay = new Relay(serviceUrl, (listener.address() as AddressInfo).port);
    listener.on("connection", (client) => relay.#pipe(client));
    disposeLater(async () => {
      listener.close();
      for (const pair of relay.#pairs) cut(pair);
    });
    return relay;
  }

  private constructor(serviceUrl: string, port: number) {
    this.url = Object.assign(new URL(serviceUrl), { host: `127.0.0.1:${port}` }).href;
    this.#target = new URL(serviceUrl);
  }

  /** Sends new connections to another service, as when an address moves in a failover. Those that are open stay. */
  pointAt(serviceUrl: string): void {
    this.#target = new URL(serviceUrl);
  }

  /** Passes nothing either way, and closes nothing. */
  stall(): void {
    this.#stalled = true;
    for (const { client, server } of this.#pairs) for (const socket of [client, server]) socket.pause();
  }

  /** Lets through what a stall held back, and cancels an interception that has not been triggered. */
  heal(): void {
    this.#stalled = false;
    this.#interceptor = undefined;
    for (const { client, server } of this.#pairs) for (const socket of [client, server]) socket.resume();
  }

  /** Lets Postgres commit the next statement that holds `marker`, and cuts the connection in place of the reply. */
  cutAfterCommit(marker: string): Promise<void> {
    return this.#onMarker(marker, (pair, chunk, done) => {
      pair.divert = (reply) => {
        if (!reply.includes(COMMITTED)) return;
        cut(pair);
        done();
      };
      pair.server.write(chunk);
    });
  }

  /** Cuts off the sender of the next statement that holds `marker`. Gives the function that delivers it after all. */
  cutAndKeep(marker: string): Promise<() => Promise<void>> {
    return this.#onMarker(marker, (pair, chunk, done) => {
      const { client, server } = pair;
      const closed = new Promise<void>((resolve) => server.once("close", () => resolve()));
      pair.divert = () => {};
      client.destroy();
      done(() => {
        server.end(chunk);
        return closed;
      });
    });
  }

  /** Sends Redis's next PUBLISH on this channel that holds `marker` to a channel with no subscribers. */
  losePublish(channel: string, marker: string): Promise<void> {
    return new Promise((done) => {
      const handle = ({ server }: Pair, chunk: Buffer) => {
        const text = chunk.toString("latin1");
        const publish = new RegExp(`${channel}(?=\r\n\\$\\d+\r\n[^\r]*${marker})`);
        server.write(text.replace(publish, "-".repeat(channel.length)), "latin1");
        if (publish.test(text)) done();
        else this.#interceptor = { marker, handle };
      };
      this.#interceptor = { marker, handle };
    });
  }

  #onMarker<T = void>(
    marker: string,
    handle: (pair: Pair, chunk: Buffer, done: (value: T) => void) => void,
  ): Promise<T> {
    return new Promise((done) => {
      this.#interceptor = { marker, handle: (pair, chunk) => handle(pair, chunk, done) };
    });
  }

  #pipe(client: Socket): void {
    const server = connect({ host: this.#target.hostname, port: Number(this.#target.port), noDelay: true });
    const pair: Pair = { client, server };
    this.#pairs.add(pair);
    client.on("data", (chunk) => {
      const interceptor = this.#interceptor;
      if (!interceptor || !chunk.includes(interceptor.marker)) return void server.write(chunk);
      this.#interceptor = undefined;
      interceptor.handle(pair, chunk);
    });
    server.on("data", (chunk) => (pair.divert ? pair.divert(chunk) : client.write(chunk)));
    client.on("close", () => pair.divert || server.end());
    server.on("close", () => {
      this.#pairs.delete(pair);
      client.end();
    });
    for (const socket of [client, server]) {
      // Every error is followed by a close, which is handled above.
      socket.on("error", () => {});
      if (this.#stalled) socket.pause();
    }
  }
}

function cut({ client, server }: Pair): void {
  client.destroy();
  server.destroy();
}
