import { parseObject } from "./verify/guards.ts";
import { failed, type Verification } from "./verify/outcome.ts";
import { Verifier } from "./verify/verifier.ts";

export { isUtf16, linesOf } from "./lines.ts";
export { isSeed } from "./verify/guards.ts";
export { VERDICTS, type Verification } from "./verify/outcome.ts";

const NOT_A_LOG: Verification = {
  outcome: "not_a_log",
  message: "This is not a JSON Lines export from Affray: it does not start with the header.",
};

/** Checks a JSON Lines export's dice. `earlierSeeds` are those of the fights that it was restored from. */
export async function verifyLog(
  lines: AsyncIterable<string> | Iterable<string>,
  earlierSeeds: readonly string[] = [],
): Promise<Verification> {
  let verifier: Verifier | undefined;
  let number = 0;
  for await (const line of lines) {
    number++;
    if (!line.trim()) continue;
    const object = parseObject(line);
    if (verifier) {
      const fault = object ? verifier.read(object) : `Line ${number} is not a JSON object.`;
      if (fault) return failed(fault);
    } else if (object?.format !== "affray-log" || !Number.isInteger(object.head)) break;
    else if (object.version === 1) verifier = new Verifier(Number(object.head));
    else return { outcome: "not_a_log", message: "This log is in a format that needs a newer Affray." };
  }
  return verifier?.finish(earlierSeeds) ?? NOT_A_LOG;
}
