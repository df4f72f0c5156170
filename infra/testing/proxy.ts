import { join } from "node:path";
import { ROOT } from "../setup/steps.js";
import { Daemon } from "./daemon.ts";
import { temporaryFolder } from "./disposal.ts";
import { freePort } from "./ports.ts";
import { pathOf } from "./programs.ts";
import type { Server } from "./server.ts";

/** Runs the Caddyfile that is deployed, on loopback and without TLS. Gives the nodes' address through it. */
export async function startProxy(nodes: Server[], path = ""): Promise<{ url: string }> {
  const site = `http://127.0.0.1:${await freePort()}`;
  const env = {
    HOME: temporaryFolder(),
    AFFRAY_SITE: site,
    AFFRAY_BIND: "127.0.0.1",
    AFFRAY_PATH: path,
    AFFRAY_NODES: nodes.map(({ port }) => `127.0.0.1:${port}`).join(" "),
  };
  await new Daemon().start({
    command: pathOf("caddy"),
    args: ["run", "--config", join(ROOT, "infra/deploy/Caddyfile")],
    options: { env },
    ready: /serving initial configuration/,
    readyOn: "stderr",
    killSignal: "SIGKILL",
  });
  return { url: site + path };
}
