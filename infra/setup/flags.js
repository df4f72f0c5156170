import { spawnSync } from "node:child_process";

/** The flags of `affray serve` that take a value. */
export const VALUE_FLAGS = [
  "--port",
  "--host",
  "--database-url",
  "--database-wait",
  "--redis-url",
  "--data",
  "--public-url",
  "--host-key",
  "--cors-origins",
  "--rate-limits",
  "--trust-proxy",
  "--log-level",
];

/**
 * The flags that were typed after `npm start`. PowerShell drops the `--` before them, and npm then takes them for its
 * own, leaving only a trace of each in the environment. On failure, ends the process.
 *
 * @param {string[]} args
 */
export function typedFlags(args) {
  // npm reads `--lan` as `-l -a -n`, which are short for `--long`, `--all` and `--no-yes`.
  const lan = traceOf("--long") === "true" && traceOf("--all") === "true" ? ["--lan"] : [];
  const taken = VALUE_FLAGS.map((flag) => ({ flag, value: traceOf(flag) })).filter(({ value }) => value);
  // Of `--port 80`, npm keeps the flag and passes on the value, so two such flags cannot be matched with theirs.
  const parted = taken.filter(({ value }) => value === "true").map(({ flag }) => flag);
  if (parted.length > 1) {
    console.error(`error: npm took ${parted.join(" and ")} for its own. Write each as ${parted[0]}=VALUE.`);
    process.exit(2);
  }
  const whole = taken.filter(({ value }) => value !== "true").map(({ flag, value }) => `${flag}=${value}`);
  // Unlike npm, pnpm passes on the `--`.
  return [...lan, ...whole, ...parted, ...args.filter((arg) => arg !== "--")];
}

/**
 * The value that npm took for a flag. A line in an `.npmrc` leaves the same trace, and must not open the server up.
 *
 * @param {string} flag
 */
function traceOf(flag) {
  const name = flag.slice(2);
  const { [`npm_config_${name.replaceAll("-", "_")}`]: value, ...env } = process.env;
  if (!value) return undefined;
  const { stdout } = spawnSync(`npm config get ${name}`, { env, shell: true, encoding: "utf8" });
  return stdout.trim() === value ? undefined : value;
}
