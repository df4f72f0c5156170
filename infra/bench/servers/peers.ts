import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { Daemon } from "../../testing/daemon.ts";
import { freePort } from "../../testing/ports.ts";
import type { Ticket } from "../load/dialects.ts";
import { request } from "../load/request.ts";
import { startStores } from "./affray.ts";
import { sampleEntries } from "./encounter.ts";
import type { Host } from "./host.ts";
import { MEASURED, Meter } from "./meter.ts";

export const PEERS = ["ws", "colyseus", "socket.io", "boardgame.io"] as const;
/** The last is no rival. It shows what storing and publishing cost, before any rule is run. */
export type Peer = (typeof PEERS)[number] | "durable-ws";

export async function startPeer(name: Peer): Promise<Host> {
  const port = await freePort();
  const stores = name === "durable-ws" ? await startStores() : {};
  const daemon = new Daemon();
  await daemon.start({
    command: process.execPath,
    args: ["--import", import.meta.resolve("tsx"), fileURLToPath(new URL(`../peers/${name}.ts`, import.meta.url))],
    options: { env: { ...MEASURED, ...stores, PORT: `${port}`, ENTRIES: JSON.stringify(sampleEntries()) } },
    ready: /listening/,
    readyOn: "stdout",
    killSignal: "SIGKILL",
  });

  const url = `http://127.0.0.1:${port}`;
  const createRoom = () => request<{ roomId: string }>(`${url}/matchmake/create/relay`, { body: {} });
  return {
    name,
    meter: new Meter({ output: () => daemon.output, signal: (signal) => daemon.signal(signal) }),
    async openRoom() {
      const room = name === "colyseus" ? (await createRoom()).roomId : randomUUID();
      const spectator: Ticket = { dialect: name, url, room };
      const seat = (token: string) => ({ ...spectator, token });
      return { referee: seat("0"), players: [seat("1"), seat("2")], spectator };
    },
  };
}
