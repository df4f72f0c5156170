import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Settings } from "../settings.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

const SETTINGS = [
  new Option("--port <port>", "port to listen on; 0 takes a free one").env("PORT").default(4747).argParser(parsePort),
  new Option("--host <host>", "address to listen on; 0.0.0.0 lets other devices in").env("HOST").default("127.0.0.1"),
  new Option("--database-url <url>", "Postgres to use in place of the embedded store").env("DATABASE_URL"),
  new Option("--redis-url <url>", "Redis, to carry entries between nodes").env("REDIS_URL"),
  new Option("--data <folder>", "the embedded store's folder").env("AFFRAY_DATA").default(".affray"),
  new Option("--public-url <url>", "the address to put in links").env("AFFRAY_PUBLIC_URL"),
  new Option("--host-key <key>", "a secret that is needed to create a fight").env("AFFRAY_HOST_KEY"),
  new Option("--rate-limits <switch>", "off for load tests")
    .env("AFFRAY_RATE_LIMITS")
    .choices(["on", "off"])
    .default("on"),
  new Option("--log-level <level>", "how much to log").env("AFFRAY_LOG_LEVEL").choices(LOG_LEVELS).default("info"),
];

export function addServe(program: Command): void {
  const command = program.command("serve").description("run the server").action(serve);
  for (const option of SETTINGS) {
    // An empty variable, as a compose file leaves behind, counts as unset.
    if (option.envVar && process.env[option.envVar] === "") delete process.env[option.envVar];
    command.addOption(option);
  }
}

async function serve(settings: Settings, command: Command): Promise<void> {
  // Checked here because commander would quote a bad value, password and all.
  for (const [name, url, schemes] of [
    ["DATABASE_URL (--database-url)", settings.databaseUrl, ["postgres", "postgresql"]],
    ["REDIS_URL (--redis-url)", settings.redisUrl, ["redis", "rediss"]],
    ["AFFRAY_PUBLIC_URL (--public-url)", settings.publicUrl, ["http", "https"]],
  ] as const) {
    if (url && !(URL.canParse(url) && schemes.some((scheme) => url.startsWith(`${scheme}://`)))) {
      command.error(`error: ${name} must be a URL that starts with ${schemes.join(":// or ")}://`);
    }
  }

  // Loaded late, so that other commands do not pay for the server's libraries.
  const { startServer } = await import("../server.ts");
  const server = await startServer({ ...settings, hostKey: settings.hostKey || undefined });
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.log(describe(server.address));
  await signalled;
  await server.close();
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

function describe({ address, port }: AddressInfo): string {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (address !== "0.0.0.0" && address !== "::") return `Affray is listening on ${urlOf(address)}`;
  const others = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `Other devices can use ${urlOf(address)}`);
  return [`Affray is listening on ${urlOf("127.0.0.1")}`, ...others].join("\n");
}
