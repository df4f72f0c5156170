import { on, once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { connect } from "../../src/client/index.ts";

export const SEAT = { id: "s1", role: "player", name: "Ann" };

/** Entry `seq` of a log whose view is `{ step: seq }`. */
export function entry(seq, patch = [{ op: "replace", path: "", value: { step: seq } }]) {
  return { seq, at: 1000 + seq, events: [{ type: "changed", patch }] };
}

/** A client, and on loopback a server whose every line the test speaks. */
export async function scriptedServer({ path = "", ...options } = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const peers = [];
  server.on("connection", (socket, request) => peers.push(peerOf(socket, request)));
  const arrivals = on(server, "connection");

  const url = `http://127.0.0.1:${server.address().port}${path}`;
  const client = connect({ url, fight: "f1", token: "secret", WebSocket, ...options });
  const heard = [];
  client.onEntries((entries) => heard.push(...entries.map(({ seq }) => seq)));
  onTestFinished(() => {
    client.close();
    for (const socket of server.clients) socket.terminate();
    server.close();
  });

  let accepted = 0;
  /** The client's next socket, once it has said hello. */
  async function accept() {
    await arrivals.next();
    const peer = peers[accepted++];
    return { ...peer, hello: await peer.next() };
  }

  /** The client's next socket, welcomed with the view at `head`. */
  async function admit(head = 1) {
    const peer = await accept();
    peer.welcome(head, { view: { step: head }, at: entry(head).at });
    await until(({ status }) => status === "live");
    return peer;
  }

  function until(holds) {
    return new Promise((resolve) => {
      if (holds(client.state)) resolve(client.state);
      else client.subscribe((state) => holds(state) && resolve(state));
    });
  }

  return { client, heard, accept, admit, until };
}

function peerOf(socket, request) {
  const messages = on(socket, "message");
  const say = (message) => socket.send(JSON.stringify(message));
  return {
    socket,
    path: request.url,
    closed: once(socket, "close"),
    say,
    welcome: (head, more = {}) => say({ type: "welcome", seat: SEAT, head, now: Date.now(), ...more }),
    tell: (...seqs) => say({ type: "entries", entries: seqs.map((seq) => entry(seq)) }),
    next: async () => JSON.parse((await messages.next()).value[0]),
  };
}
