import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Daemon } from "./daemon.ts";
import { spawnOptions } from "./local.ts";
import { freePort } from "./ports.ts";
import { pathOf } from "./programs.ts";

/** Runs PgBouncer on loopback, with Debian's settings but for the mode. Gives the database's URL through it. */
export async function startPgBouncer(databaseUrl: string, mode: "session" | "transaction"): Promise<string> {
  const url = new URL(databaseUrl);
  const [port, options] = [await freePort(), spawnOptions()];
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = md5",
    "auth_file = users.txt",
    `pool_mode = ${mode}`,
  ];
  const write = (name: string, text: string) => writeFileSync(join(options.cwd, name), `${text}\n`, { mode: 0o644 });
  write("pgbouncer.ini", settings.join("\n"));
  write("users.txt", `"${url.username}" "${url.password}"`);
  await new Daemon().start({
    command: pathOf("pgbouncer"),
    args: ["pgbouncer.ini"],
    options,
    ready: /process up/,
    readyOn: "stderr",
    killSignal: "SIGKILL",
  });
  return Object.assign(url, { host: `127.0.0.1:${port}` }).href;
}
