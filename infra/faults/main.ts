import { loadavg } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { disposeAll } from "../testing/disposal.ts";
import { check } from "./check.ts";
import { FAULT_NAMES } from "./faults.ts";
import { History } from "./history.ts";
import { HistoryIndex } from "./history-index.ts";
import { copyWithBug, PLANTED_BUGS } from "./planted-bugs.ts";
import { describeRun, describeVerdict } from "./report.ts";
import { run } from "./run.ts";

interface Options {
  seed: string;
  faults: number;
  fights: number;
  within: number;
  plant?: keyof typeof PLANTED_BUGS;
  save?: string;
  check?: string;
}

/** How much longer than allowed a recovery is waited for, so that a slow one is measured and not cut short. */
const GRACE_MS = 10_000;

const options = new Command("faults")
  .description("Plays fights on three nodes under faults, on loopback, and checks that no round was lost.")
  .option("--seed <text>", "decides the faults and the bots' choices", "1")
  .option("--faults <count>", "how many to inject", upTo(1_000), 200)
  .option("--fights <count>", "how many to play at once", upTo(100), 20)
  .option("--within <seconds>", "how soon after a fault all screens must agree", upTo(600), 5)
  .addOption(new Option("--plant <bug>", "run a build that has this bug").choices(Object.keys(PLANTED_BUGS)))
  .option("--save <file>", "write the history, as JSON Lines")
  .option("--check <file>", "check a saved history, and run nothing")
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<Options>();

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => disposeAll().finally(() => process.exit(130)));

const history = options.check ? await History.read(options.check) : await play(options);
if (options.save) await history.write(options.save);
const indexed = new HistoryIndex(history);
const verdict = check(indexed, options.within * 1000);
console.log(`${describeRun(indexed)}\n\n${describeVerdict(verdict)}`);
process.exitCode = Object.values(verdict).flat().length > 0 ? 1 : 0;

function play({ seed, faults, fights, within, plant }: Options): Promise<History> {
  const bug = plant && PLANTED_BUGS[plant];
  return run({
    seed,
    faults,
    fights,
    kinds: bug ? [bug.exposedBy] : FAULT_NAMES,
    bin: bug && copyWithBug(bug),
    patienceMs: within * 1000 + GRACE_MS,
    onProgress: (line) => console.error(`[load ${loadavg()[0]?.toFixed(1)}] ${line}`),
  });
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}
