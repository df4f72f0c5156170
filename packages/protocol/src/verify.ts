import { Audit } from "./verify/audit.ts";
import { failed, type Verification } from "./verify/outcome.ts";
import { parseFields } from "./verify/shapes.ts";

export { isUtf16, linesOf } from "./lines.ts";
export { VERDICTS, type Verification } from "./verify/outcome.ts";
export { isSeed } from "./verify/shapes.ts";

const NOT_A_LOG: Verification = {
  outcome: "not_a_log",
  message: "This is not a JSON Lines export from Affray: it does not start with the header.",
};

/** Checks a JSON Lines export's dice. `earlierSeeds` are those of the fights that it was restored from. */
export async function verifyLog(
  lines: AsyncIterable<string> | Iterable<string>,
  earlierSeeds: readonly string[] = [],
): Promise<Verification> {
  let audit: Audit | undefined;
  let number = 0;
  for await (const line of lines) {
    number++;
    if (!line.trim()) continue;
    const fields = parseFields(line);
    if (audit) {
      const fault = fields ? audit.read(fields) : `Line ${number} is not a JSON object.`;
      if (fault) return failed(fault);
    } else if (fields?.format !== "affray-log" || !Number.isInteger(fields.head)) break;
    else if (fields.version === 1) audit = new Audit(Number(fields.head));
    else return { outcome: "not_a_log", message: "This log is in a format that needs a newer Affray." };
  }
  return audit?.conclude(earlierSeeds) ?? NOT_A_LOG;
}
