// The page loads this too, so it checks what it reads by hand, without TypeBox.
import { hashOfSeed, type KeyedDice, keyedDice } from "./dice.ts";
import { ok, type Result, refused } from "./errors.ts";
import { LIMITS } from "./limits.ts";

export { linesOf } from "./lines.ts";

export interface Verification {
  /** `in_part` is a restored fight whose earlier rolls cannot be checked, and in which nothing else is wrong. */
  outcome: "verified" | "in_part" | "failed" | "not_ended" | "not_a_log";
  /** In plain sentences. A failure names its place. */
  message: string;
}

export const VERDICTS: Record<Verification["outcome"], string> = {
  verified: "Verified",
  in_part: "Verified only in part",
  failed: "Failed",
  not_ended: "Not verified",
  not_a_log: "Not verified",
};

type Fields = Record<string, unknown>;

interface Roll {
  place: string;
  key: string;
  sides: number[];
  faces: number[];
}

/** The entries played under one seed: from the opening, or from a restore, which brings a new one. */
interface Stretch {
  seq: number;
  seedHash: unknown;
  rolls: Roll[];
}

export function isSeed(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
}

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
    const fields = parse(line);
    if (audit) {
      const fault = fields ? audit.read(fields) : `Line ${number} is not a JSON object.`;
      if (fault) return { outcome: "failed", message: fault };
    } else if (fields?.format !== "affray-log" || !Number.isInteger(fields.head)) break;
    else if (fields.version === 1) audit = new Audit(Number(fields.head));
    else return { outcome: "not_a_log", message: "This log is in a format that needs a newer Affray." };
  }
  return audit?.conclude(earlierSeeds) ?? NOT_A_LOG;
}

const NOT_A_LOG: Verification = {
  outcome: "not_a_log",
  message: "This is not a JSON Lines export from Affray: it does not start with the header.",
};

/** Gathers a log's rolls, since the seed to check them with comes last. Its methods give the first fault they find. */
class Audit {
  readonly #head: number;
  readonly #stretches: Stretch[] = [];
  readonly #revealed: { seq: number; seed: unknown }[] = [];
  /** A whole export tells most rolls twice. The public's are checked too, but not counted. */
  readonly #retold = new Set<Roll>();
  #seq = 0;
  #real = 0;

  constructor(head: number) {
    this.#head = head;
  }

  read({ seq, events, publicEvents = [] }: Fields): string | undefined {
    const due = ++this.#seq;
    if (typeof seq === "number" && seq > due) return `Entry ${due} is missing: entry ${seq} stands in its place.`;
    if (seq !== due) return `Entry ${due} is expected, but its line is out of order or is no entry.`;
    if (due > this.#head) return `Entry ${due} is beyond the ${this.#head} that the header promises.`;
    if (!isListOf(events, isFields) || !isListOf(publicEvents, isFields)) return `Entry ${due} has no list of events.`;

    for (const [index, event] of [...events, ...publicEvents].entries()) {
      const retold = index >= events.length;
      const place = retold ? `public event ${index - events.length + 1}` : `event ${index + 1}`;
      const fault = this.#hear(event, `Entry ${due}, ${place}`, retold);
      if (fault) return fault;
    }
    return this.#stretches.length > 0 ? undefined : "Entry 1 does not open a fight with its seed's hash.";
  }

  conclude(earlierSeeds: readonly string[]): Verification {
    const [seq, head, last] = [this.#seq, this.#head, this.#stretches.at(-1)];
    if (seq < head || !last) return failed(`Entry ${seq + 1} is missing: the header promises ${head} entries.`);
    if (this.#revealed.length === 0) {
      const message = `This fight has not ended by entry ${seq}, so its seed is still secret and its dice cannot be checked yet. Export it again once the referee has ended it.`;
      return { outcome: "not_ended", message };
    }
    const wrong = this.#revealed.find(({ seed }) => !isSeed(seed) || hashOfSeed(seed) !== last.seedHash);
    if (wrong) return failed(`The seed revealed in entry ${wrong.seq} does not match the hash in entry ${last.seq}.`);
    const stray = earlierSeeds.find((seed) => !this.#stretches.some(({ seedHash }) => seedHash === hashOfSeed(seed)));
    if (stray) return failed(`The earlier seed ${stray} matches no hash in this log.`);

    const seeds = [...earlierSeeds, String(this.#revealed[0]?.seed)];
    const tally = { checked: 0, unchecked: 0 };
    for (const { seedHash, rolls } of this.#stretches) {
      const seed = seeds.find((seed) => hashOfSeed(seed) === seedHash);
      const fault = seed && firstFalseRoll(rolls, keyedDice(seed));
      if (fault) return failed(fault);
      tally[seed ? "checked" : "unchecked"] += rolls.filter((roll) => !this.#retold.has(roll)).length;
    }
    const sentences = [
      `All ${seq} entries are there, and the seed matches the hash in entry ${last.seq}:`,
      String(last.seedHash),
      `Server rolls recomputed and found right: ${tally.checked}.`,
      `Rolls of real dice, which nothing can check: ${this.#real}.`,
    ];
    if (tally.unchecked > 0) {
      sentences.push(
        `Server rolls NOT checked: ${tally.unchecked}. They came before the restore at entry ${last.seq}, under a seed that stayed with the original fight.`,
      );
    }
    return { outcome: tally.unchecked > 0 ? "in_part" : "verified", message: sentences.join("\n") };
  }

  #hear(event: Fields, place: string, retold: boolean): string | undefined {
    const { type, seedHash, seed } = event;
    const [seq, stretch] = [this.#seq, this.#stretches.at(-1)];
    if (type === "ended") this.#revealed.push({ seq, seed });
    if (type === "opened" || type === "restored") {
      if (!isSeed(seedHash)) return `${place} has no seed's hash.`;
      if (seedHash === stretch?.seedHash) return undefined;
      if (retold || (type === "opened") !== !stretch) return `${place} gives the fight a different seed's hash.`;
      this.#stretches.push({ seq, seedHash, rolls: [] });
    }
    if (type !== "rolled") return undefined;

    const roll = readRoll(event, place);
    if (!roll.ok) return roll.refusal.message;
    if (roll.value === "real") this.#real += Number(!retold);
    else if (!stretch) return `${place} is a roll made before the seed's hash was given.`;
    else {
      stretch.rolls.push(roll.value);
      if (retold) this.#retold.add(roll.value);
    }
    return undefined;
  }
}

function readRoll({ sides, faces, key, real, total, modifiers }: Fields, place: string): Result<Roll | "real"> {
  const fault = (words: string) => refused("invalid", `${place}: ${words}.`);
  if (!isListOf(sides, isDie) || !isListOf(faces, isDie) || sides.length !== faces.length) {
    return fault("the roll's dice and faces are not a matching pair of lists");
  }
  if (faces.some((face, index) => face > (sides[index] ?? 0))) return fault("a die shows a face that it does not have");
  if (total !== undefined) {
    const values = (isListOf(modifiers, isFields) ? modifiers : []).map(({ value }) =>
      typeof value === "number" ? value : 0,
    );
    const sum = [...faces, ...values].reduce((sum, value) => sum + value, 0);
    if (total !== sum) return fault(`the dice show ${faces.join(", ")}, which do not add up to the roll's total`);
  }
  if (typeof key === "string" && key.length <= LIMITS.noteLength) return ok({ place, key, sides, faces });
  return real === true && key === undefined ? ok("real") : fault("the roll has no key, and is not marked as real dice");
}

function firstFalseRoll(rolls: readonly Roll[], dice: KeyedDice): string | undefined {
  for (const { place, key, sides, faces } of rolls) {
    const [shown, right] = [faces.join(", "), dice(key, sides).join(", ")];
    if (shown !== right) return `${place}: the log shows ${shown}, but the seed gives ${right}.`;
  }
  return undefined;
}

function failed(message: string): Verification {
  return { outcome: "failed", message };
}

function parse(line: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isDie(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= LIMITS.dieSides;
}

function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}
