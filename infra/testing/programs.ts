import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export const isRoot = process.getuid?.() === 0;

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** How to find each program that the tests run, by the name of its Debian package. */
const FINDERS = {
  postgresql: () => {
    const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
    const offPath = versions.sort((a, b) => Number(b) - Number(a)).map((each) => join(DEBIAN_POSTGRES, each, "bin"));
    const postgres = find(["postgres"], offPath);
    // `initdb` lies beside the real file, and not always beside a link to it.
    return postgres && realpathSync(postgres);
  },
  "redis-server": () => find(["redis-server", "valkey-server"]),
  pgbouncer: () => find(["pgbouncer"], ["/usr/sbin"]),
  caddy: () => find(["caddy"]),
  // The headless shell comes first: the full browser draws its windows even when headless, which is slow.
  "chromium-headless-shell": () =>
    process.env.CHROMIUM_PATH || find(["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
};

export type Program = keyof typeof FINDERS;

export function pathOf(program: Program): string {
  const path = FINDERS[program]();
  if (!path) throw new Error(installAdvice([program]));
  return path;
}

/** A program that comes with Postgres, such as `pg_dump`. */
export function postgresTool(name: string): string {
  return join(dirname(pathOf("postgresql")), name);
}

/** As root, installs those that are missing. Otherwise fails with the command to run. */
export function requirePrograms(programs: Program[]): void {
  const missing = programs.filter((program) => !FINDERS[program]());
  if (missing.length === 0) return;
  if (!isRoot || !find(["apt-get"])) throw new Error(installAdvice(missing));
  console.error(`Installing ${missing.join(", ")}`);
  withoutStartingServices(() => {
    aptGet("update");
    aptGet("install", "--no-install-recommends", ...missing);
  });
}

function installAdvice(missing: Program[]): string {
  return `The tests need programs that are not installed. On Debian, run:\n\n  sudo apt-get install ${missing.join(" ")}\n`;
}

function find(names: string[], moreFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...moreFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function aptGet(...args: string[]): void {
  execFileSync("apt-get", ["--yes", "-qq", "-o", "DPkg::Lock::Timeout=300", ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", 2, 2],
  });
}

/** Debian's packages ask this script before they start a service, and 101 means no. */
function withoutStartingServices(install: () => void): void {
  const policy = "/usr/sbin/policy-rc.d";
  const kept = `${policy}.before-affray`;
  if (existsSync(policy) && !existsSync(kept)) renameSync(policy, kept);
  writeFileSync(policy, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
  try {
    install();
  } finally {
    if (existsSync(kept)) renameSync(kept, policy);
    else rmSync(policy);
  }
}
