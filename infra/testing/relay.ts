import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { disposeLater } from "./disposal.ts";

/** Postgres's ReadyForQuery outside a transaction, which it sends only after the commit. */
const COMMITTED = "Z\0\0\0\x05I";

interface Link {
  client: Socket;
  server: Socket;
  /** While set, the server's bytes go here and not to the client. */
  divert?: (chunk: Buffer) => void;
}

/** A TCP proxy that stands between a node and its Postgres or Redis on loopback, to do what a bad network does. */
export class Relay {
  /** The service's URL, through this relay. */
  readonly url: string;
  readonly #links = new Set<Link>();
  #stalled = false;
  #trap: { marker: string; spring(link: Link, chunk: Buffer): void } | undefined;

  static async to(serviceUrl: string): Promise<Relay> {
    const listener = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { hostname: host, port } = new URL(serviceUrl);
    const relay = new Relay(serviceUrl, (listener.address() as AddressInfo).port);
    listener.on("connection", (client) => relay.#join(client, connect({ host, port: Number(port), noDelay: true })));
    disposeLater(async () => {
      listener.close();
      for (const link of relay.#links) cut(link);
    });
    return relay;
  }

  private constructor(serviceUrl: string, port: number) {
    this.url = Object.assign(new URL(serviceUrl), { host: `127.0.0.1:${port}` }).href;
  }

  /** Passes nothing either way, and closes nothing. */
  stall(): void {
    this.#stalled = true;
    for (const { client, server } of this.#links) for (const socket of [client, server]) socket.pause();
  }

  /** Lets through what a stall held back, and takes away a trap that has not sprung. */
  mend(): void {
    this.#stalled = false;
    this.#trap = undefined;
    for (const { client, server } of this.#links) for (const socket of [client, server]) socket.resume();
  }

  /** Lets Postgres commit the next statement that holds `marker`, and cuts the connection in place of the reply. */
  cutAfterCommit(marker: string): Promise<void> {
    return this.#await(marker, (link, chunk, done) => {
      link.divert = (reply) => {
        if (!reply.includes(COMMITTED)) return;
        cut(link);
        done();
      };
      link.server.write(chunk);
    });
  }

  /** Cuts off the sender of the next statement that holds `marker`. Gives the function that delivers it after all. */
  cutAndKeep(marker: string): Promise<() => Promise<void>> {
    return this.#await(marker, (link, chunk, done) => {
      const { client, server } = link;
      const closed = new Promise<void>((resolve) => server.once("close", () => resolve()));
      link.divert = () => {};
      client.destroy();
      done(() => {
        server.end(chunk);
        return closed;
      });
    });
  }

  /** Sends Redis's next PUBLISH on this channel that holds `marker` to a channel that nobody hears. */
  losePublish(channel: string, marker: string): Promise<void> {
    return new Promise((done) => {
      const spring = ({ server }: Link, chunk: Buffer) => {
        const text = chunk.toString("latin1");
        const publish = new RegExp(`${channel}(?=\r\n\\$\\d+\r\n[^\r]*${marker})`);
        server.write(text.replace(publish, "-".repeat(channel.length)), "latin1");
        if (publish.test(text)) done();
        else this.#trap = { marker, spring };
      };
      this.#trap = { marker, spring };
    });
  }

  #await<T = void>(marker: string, spring: (link: Link, chunk: Buffer, done: (value: T) => void) => void): Promise<T> {
    return new Promise((done) => {
      this.#trap = { marker, spring: (link, chunk) => spring(link, chunk, done) };
    });
  }

  #join(client: Socket, server: Socket): void {
    const link: Link = { client, server };
    this.#links.add(link);
    client.on("data", (chunk) => {
      const trap = this.#trap;
      if (!trap || !chunk.includes(trap.marker)) return void server.write(chunk);
      this.#trap = undefined;
      trap.spring(link, chunk);
    });
    server.on("data", (chunk) => (link.divert ? link.divert(chunk) : client.write(chunk)));
    client.on("close", () => link.divert || server.end());
    server.on("close", () => {
      this.#links.delete(link);
      client.end();
    });
    for (const socket of [client, server]) {
      // A close follows.
      socket.on("error", () => {});
      if (this.#stalled) socket.pause();
    }
  }
}

function cut({ client, server }: Link): void {
  client.destroy();
  server.destroy();
}
