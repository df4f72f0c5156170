import { type Fields, isObject } from "./guards.ts";

/** How a file stands to a fight's own log. `publicOnly` is a whole export beside a player's, which has no secrets. */
export type Finding =
  | { type: "same"; publicOnly: boolean }
  | { type: "different"; fault: string }
  | { type: "other_fight"; ownHeader: Fields };

/** Reads a fight's own log in step with a file, up to their first difference. The own log may go on for longer. */
export class Comparison {
  finding: Finding | undefined;
  readonly #ownLines: AsyncGenerator<Fields | undefined, undefined>;

  constructor(ownLines: AsyncGenerator<Fields | undefined, undefined>) {
    this.#ownLines = ownLines;
  }

  async read(line: Fields): Promise<void> {
    if (this.finding && this.finding.type !== "same") return;
    const own = (await this.#ownLines.next()).value;
    if (!this.finding) this.finding = compareHeaders(line, own ?? {});
    else {
      const fault = own ? findDifference(line, own) : `Entry ${line.seq} is not in the fight's own log.`;
      if (fault) this.finding = { type: "different", fault };
    }
  }

  async close(): Promise<void> {
    await this.#ownLines.return(undefined);
  }
}

function compareHeaders(header: Fields, ownHeader: Fields): Finding {
  if (header.fight !== ownHeader.fight) return { type: "other_fight", ownHeader };
  const changed = ["title", "ruleset"].find((name) => header[name] !== ownHeader[name]);
  if (changed) return { type: "different", fault: `The header's ${changed} is not that of the fight's own log.` };
  return { type: "same", publicOnly: header.audience !== "public" && ownHeader.audience === "public" };
}

function findDifference(entry: Fields, own: Fields): string | undefined {
  const isWhole = "publicEvents" in entry;
  const lists: [name: string, given: unknown, right: unknown][] = [
    [isWhole ? "public event" : "event", entry.publicEvents ?? entry.events, own.publicEvents ?? own.events],
  ];
  if (isWhole && "publicEvents" in own) lists.unshift(["event", entry.events, own.events]);

  for (const [name, given, right] of lists) {
    const [events, ownEvents] = [[given].flat(), [right].flat()];
    for (let index = 0; index < Math.max(events.length, ownEvents.length); index++) {
      if (!sameJson(events[index], ownEvents[index]))
        return `Entry ${entry.seq}, ${name} ${index + 1} differs from the fight's own log.`;
    }
  }
  return entry.at === own.at ? undefined : `The time of entry ${entry.seq} differs from the fight's own log.`;
}

/** Whatever the order of their keys, which a tool may have sorted. */
function sameJson(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => sameJson(item, other[index]));
  if (!isObject(one) || !isObject(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => sameJson(one[key], other[key]));
}
