import { execFile, execFileSync } from "node:child_process";
import { chownSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { Daemon, type LaunchOptions } from "./daemon.ts";
import { temporaryFolder } from "./disposal.ts";
import { isRoot, pathOf, postgresTool } from "./programs.ts";
import type { Running, ServiceConfig } from "./services.ts";

const HOST = "127.0.0.1";

export interface LocalPostgres extends Running {
  /** Stops it, and deletes its data. */
  remove(): Promise<void>;
}

/** Makes a new cluster, or a standby of the one at `primaryUrl`. */
export async function localPostgres(
  { port, password, args }: ServiceConfig,
  primaryUrl?: string,
): Promise<LocalPostgres> {
  const options = spawnOptions();
  const tool = (name: string, flags: string) => promisify(execFile)(postgresTool(name), flags.split(" "), options);
  if (primaryUrl) await tool("pg_basebackup", `-D data -d ${primaryUrl} -R --checkpoint=fast --no-sync --no-manifest`);
  else {
    writeFileSync(join(options.cwd, "password"), password, { mode: 0o644 });
    await tool("initdb", "-D data -U postgres --pwfile=password --auth=scram-sha-256 -E UTF8 --locale=C --no-sync");
  }
  const running = await run({
    command: pathOf("postgresql"),
    args: ["-D", "data", "-h", HOST, "-p", `${port}`, "-c", "unix_socket_directories=", ...args],
    options,
    ready: /ready to accept (read.only )?connections/,
    readyOn: "stderr",
    // Immediate shutdown: like a crash, but it ends the backend processes too.
    killSignal: "SIGQUIT",
  });
  return { ...running, remove: () => running.stop().then(() => rm(options.cwd, { recursive: true })) };
}

export function localRedis({ port, args }: ServiceConfig): Promise<Running> {
  return run({
    command: pathOf("redis-server"),
    args: ["--bind", HOST, "--port", `${port}`, ...args],
    options: spawnOptions(),
    ready: /Ready to accept connections/,
    readyOn: "stdout",
    killSignal: "SIGKILL",
  });
}

async function run(launch: LaunchOptions): Promise<Running> {
  const daemon = new Daemon();
  const start = async () => void (await daemon.start(launch));
  await start();
  return { host: HOST, start, stop: async () => void (await daemon.end()) };
}

/** A temporary working folder, and under root the user `nobody`, since Postgres refuses to run as root. */
export function spawnOptions() {
  const home = { cwd: temporaryFolder(), env: { PATH: process.env.PATH, LC_ALL: "C" } };
  if (!isRoot) return home;
  const idOfNobody = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = { uid: idOfNobody("-u"), gid: idOfNobody("-g") };
  chownSync(home.cwd, user.uid, user.gid);
  return { ...home, ...user };
}
