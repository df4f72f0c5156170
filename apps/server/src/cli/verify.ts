import { api } from "@affray/protocol/client";
import { isSeed, VERDICTS, verifyLog } from "@affray/protocol/verify";
import { type Command, InvalidArgumentError } from "commander";
import { HEAP_ROOM, safeLines } from "../archive/safe-lines.ts";
import { StartupError } from "../startup-error.ts";
import { type Rereadable, spool } from "../util/spool.ts";
import { EXPORT_TIMEOUT_MS } from "./export.ts";
import { exitOnFileError, openNamedFile } from "./files.ts";
import { exitOnRefusal, readFightLink } from "./links.ts";

interface Flags {
  earlierSeed?: string[];
  against?: string;
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("check an ended fight's seed, and recompute every roll that the server made")
    .argument("<log>", "a JSON Lines export, or - for standard input")
    .option("--earlier-seed <hex>", "for a restored fight, the original's seed; may be repeated", addSeed)
    .option("--against <fight-link>", "also compare the file with the fight's own log on its server")
    .action(verify);
}

async function verify(path: string, { earlierSeed, against }: Flags, command: Command): Promise<void> {
  const own = against === undefined ? undefined : await fetchOwnLog(against, command);
  const file = await openNamedFile(command, path);
  const linesIn = (log: Rereadable) => safeLines(log.read(), HEAP_ROOM);
  const { outcome, message } = await verifyLog(() => linesIn(file), earlierSeed, own && linesIn(own))
    .catch((error) => exitOnFileError("read", command, path, error))
    .finally(() => Promise.all([file.close(), own?.close()]));
  if (outcome === "not_a_log") command.error(`error: ${path}: ${message}`);
  console.log(`${VERDICTS[outcome]}. ${message}`);
  if (outcome !== "verified") process.exitCode = 1;
}

/** As much of the fight's log as the link may read. */
async function fetchOwnLog(text: string, command: Command): Promise<Rereadable> {
  const link = readFightLink(command, text);
  const server = api({ ...link, timeoutMs: EXPORT_TIMEOUT_MS });
  const whole = await server.exportLog(link.fight, { as: "referee" });
  const log = !whole.ok && whole.refusal.code === "forbidden" ? await server.exportLog(link.fight) : whole;
  if (!log.ok) exitOnRefusal(command, link.url, log.refusal);
  return spool(log.value).catch(() => {
    throw new StartupError(`${link.url.origin}: the fight's own log was cut short. Try again.`);
  });
}

function addSeed(text: string, seeds: string[] = []): string[] {
  if (!isSeed(text)) throw new InvalidArgumentError("A seed is 64 hex digits, in lower case.");
  return [...seeds, text];
}
