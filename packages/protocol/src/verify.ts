import { Comparison } from "./verify/comparison.ts";
import { type Fields, isListOf, isObject, isSeed, parseObject } from "./verify/guards.ts";
import { failed, type Verification } from "./verify/outcome.ts";
import { report } from "./verify/report.ts";
import { Verifier } from "./verify/verifier.ts";

export { isUtf16, linesOf } from "./lines.ts";
export { isSeed } from "./verify/guards.ts";
export { VERDICTS, type Verification } from "./verify/outcome.ts";

type Lines = AsyncIterable<string> | Iterable<string>;
/** A log is read twice, since its seed comes last and its rolls are too many to keep until then. */
type Log = readonly string[] | (() => Lines);

const NOT_A_LOG: Verification = {
  outcome: "not_a_log",
  message: "This is not a JSON Lines export from Affray: it does not start with the header.",
};

/**
 * Checks a JSON Lines export's dice, and says which fight it is of and what was not proved. `earlierSeeds` are those of
 * the fights that it was restored from. `ownLog` is the fight's export straight from its server, to compare it with.
 */
export async function verifyLog(log: Log, earlierSeeds: readonly string[] = [], ownLog?: Lines): Promise<Verification> {
  const comparison = ownLog && new Comparison(objectsIn(ownLog));
  let header: Fields | undefined;
  const dice = await verifyDice(log, earlierSeeds, async (line) => {
    header ??= line;
    await comparison?.read(line);
  });
  await comparison?.close();
  return header ? report(header, dice, comparison?.finding) : dice;
}

/** What the file shows by itself, in a message that is the bare fault or count. `onLine` gets each sound line. */
export async function verifyDice(
  log: Log,
  earlierSeeds: readonly string[] = [],
  onLine?: (line: Fields) => Promise<void>,
): Promise<Verification> {
  const read = typeof log === "function" ? log : () => log;
  const seed = await findRevealedSeed(read());
  let verifier: Verifier | undefined;
  let number = 0;
  for await (const line of read()) {
    number++;
    if (!line.trim()) continue;
    const object = parseObject(line);
    if (!object) return verifier ? failed(`Line ${number} is not a JSON object.`) : NOT_A_LOG;
    if (verifier) {
      const fault = verifier.read(object);
      if (fault) return failed(fault);
    } else if (object.format !== "affray-log" || !Number.isInteger(object.head)) return NOT_A_LOG;
    else if (object.version === 1) verifier = new Verifier(Number(object.head), earlierSeeds, seed);
    else return { outcome: "not_a_log", message: "This log is in a format that needs a newer Affray." };
    await onLine?.(object);
  }
  return verifier?.finish() ?? NOT_A_LOG;
}

async function findRevealedSeed(lines: Lines): Promise<string | undefined> {
  for await (const line of objectsIn(lines)) {
    if (!line) break;
    const events = [line.events, line.publicEvents].flatMap((list) => (isListOf(list, isObject) ? list : []));
    const ending = events.find(({ type }) => type === "ended");
    if (ending) return isSeed(ending.seed) ? ending.seed : undefined;
  }
  return undefined;
}

async function* objectsIn(lines: Lines): AsyncGenerator<Fields | undefined, undefined> {
  for await (const line of lines) if (line.trim()) yield parseObject(line);
}
