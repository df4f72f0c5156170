import { createReadStream } from "node:fs";
import { isSeed, linesOf, VERDICTS, verifyLog } from "@affray/protocol/verify";
import { type Command, InvalidArgumentError } from "commander";
import { exitOnFileError } from "./files.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("check an ended fight's seed, and recompute every roll that the server made")
    .argument("<log>", "a JSON Lines export, or - for standard input")
    .option("--earlier-seed <hex>", "for a restored fight, the original's seed; may be repeated", addSeed)
    .action(verify);
}

async function verify(path: string, { earlierSeed }: { earlierSeed?: string[] }, command: Command): Promise<void> {
  const lines = linesOf(path === "-" ? process.stdin : createReadStream(path));
  const { outcome, message } = await verifyLog(lines, earlierSeed).catch((error) =>
    exitOnFileError("read", command, path, error),
  );
  if (outcome === "not_a_log") command.error(`error: ${path}: ${message}`);
  console.log(`${VERDICTS[outcome]}. ${message}`);
  if (outcome !== "verified") process.exitCode = 1;
}

function addSeed(text: string, seeds: string[] = []): string[] {
  if (!isSeed(text)) throw new InvalidArgumentError("A seed is 64 hex digits, in lower case.");
  return [...seeds, text];
}
