import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";

/** Serves a loopback server under `prefix`, and nothing outside it, until the test ends. */
export async function startProxy(port: number, prefix = "/") {
  const inner = (path = "") => (path.startsWith(prefix) ? path.slice(prefix.length - 1) : undefined);
  const tunnels: [Duplex, Duplex][] = [];

  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const path = inner(incoming.url);
    if (!path) return void outgoing.writeHead(404).end();
    const forwarded = request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
  });

  proxy.on("upgrade", ({ url, headers }, client) => {
    const path = inner(url);
    if (!path) return void client.destroy();
    const server = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    client.pipe(server).pipe(client);
    for (const end of [client, server]) end.on("error", () => end.destroy());
    tunnels.push([client, server]);
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const end of tunnels.flat()) end.destroy();
    proxy.close().closeAllConnections();
  });

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${prefix}`,
    /** The open sockets fall silent without closing, as when a phone walks out of range. New ones work. */
    deafen() {
      for (const [client, server] of tunnels) {
        client.unpipe(server);
        server.unpipe(client);
      }
    },
  };
}
