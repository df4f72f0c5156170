import { join } from "node:path";
import { ROOT } from "../setup/steps.js";
import { Daemon } from "./daemon.ts";
import { temporaryFolder } from "./disposal.ts";

export interface Server {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  url: string;
  port: number;
  readonly pid: number | undefined;
  /** Its stdout and stderr, across restarts. */
  output(): string;
  /** As `kill -9`. */
  kill(): Promise<void>;
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
  /** Kills it if it is running, and starts it on the same port and data folder. */
  restart(): Promise<void>;
  /** For SIGSTOP and SIGCONT. */
  signal(signal: NodeJS.Signals): void;
}

/** A developer's own settings must never point a test at real data. */
const SERVER_SETTING = /^(PORT|HOST|DATABASE_URL|REDIS_URL|AFFRAY_.*)$/;

/** The embedded store is WebAssembly, and optimising it costs more than a test's few queries would gain. */
const UNOPTIMISED_WASM = "--liftoff-only";

/** Runs the built `affray serve`. Without `DATABASE_URL` in `env`, it has an embedded store in a temporary folder. */
export async function startServer({
  env = {},
  args = [],
  bin = join(ROOT, "bin/affray.js"),
}: {
  env?: NodeJS.ProcessEnv;
  args?: string[];
  bin?: string;
} = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SERVER_SETTING.test(name)));
  const settings = { ...inherited, AFFRAY_DATA: temporaryFolder(), ...env };
  const daemon = new Daemon();

  async function listenOn(port: string): Promise<number> {
    const [, bound] = await daemon.start({
      command: process.execPath,
      args: [...(env.DATABASE_URL ? [] : [UNOPTIMISED_WASM]), bin, "serve", ...args],
      options: { env: { ...settings, PORT: port } },
      ready: /http:\/\/(?:127\.0\.0\.1|localhost|0\.0\.0\.0):(\d+)\D/,
      readyOn: "stdout",
      killSignal: "SIGKILL",
    });
    return Number(bound);
  }

  const port = await listenOn(env.PORT ?? "0");
  const server: Server = {
    url: `http://127.0.0.1:${port}`,
    port,
    get pid() {
      return daemon.pid;
    },
    output: () => daemon.output,
    kill: async () => void (await daemon.end()),
    stop: () => daemon.end("SIGTERM"),
    restart: async () => void (await listenOn(`${port}`)),
    signal: (signal) => daemon.signal(signal),
  };
  return server;
}
