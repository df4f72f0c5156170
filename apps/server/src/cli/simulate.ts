import { randomBytes } from "node:crypto";
import { LIMITS } from "@affray/protocol";
import { DEFAULT_ROUND_LIMIT, simulate } from "@affray/rules";
import { type Command, InvalidArgumentError } from "commander";
import { readNamedFile } from "./files.ts";
import { bar, trialReport } from "./trial-report.ts";

const REDRAW_MS = 100;

interface Flags {
  runs: number;
  seed?: string;
  rounds: number;
  json?: boolean;
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play an encounter many times on standing orders, and report the odds")
    .argument("<encounter>", "an encounter's JSON file")
    .option("--runs <n>", "how many times to play it", positive, 1_000)
    .option("--seed <text>", "the same seed gives the same output (default: a random one, which is reported)")
    .option("--rounds <max>", "a run that lasts longer is a draw", positive, DEFAULT_ROUND_LIMIT)
    .option("--json", "print the figures as JSON")
    .action(runTrial);
}

function runTrial(
  path: string,
  { runs, seed = randomBytes(4).toString("hex"), rounds, json }: Flags,
  command: Command,
): void {
  const encounter = readEncounterFile(command, path);
  const trial = simulate(encounter, {
    runs,
    seed,
    rounds,
    keepOn: process.stderr.isTTY ? progressBar(runs) : undefined,
  });
  if (!trial.ok) command.error(`error: ${path}: ${trial.refusal.message}`);
  console.log(json ? JSON.stringify(trial.value, null, 2) : trialReport(trial.value));
}

function readEncounterFile(command: Command, path: string): unknown {
  // The decoder drops the byte order mark that some editors write.
  const text = new TextDecoder().decode(readNamedFile(command, path, LIMITS.encounterBytes));
  try {
    return JSON.parse(text);
  } catch (error) {
    command.error(`error: ${path} is not JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}

function progressBar(runs: number): (done: number) => boolean {
  let drawnAt = performance.now();
  return (done) => {
    if (done < runs && performance.now() - drawnAt < REDRAW_MS) return true;
    drawnAt = performance.now();
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    if (done < runs) process.stderr.write(`${bar(done / runs).padEnd(bar(1).length, "·")} ${done} of ${runs} runs`);
    return true;
  };
}

function positive(text: string): number {
  const value = Number(text);
  if (!/^\d+$/.test(text) || value < 1 || value > 1e9)
    throw new InvalidArgumentError("It must be a whole number from 1 to a billion.");
  return value;
}
