import type { Audience, Event, ExportHeader } from "@affray/protocol";
import { encodeEntry } from "../fights/history.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import type { StoredEntry } from "../store/entries.ts";
import { closingOf, narrationOf, openingOf } from "./markdown.ts";

/** The log as it stands when the first piece is read, one page of entries a piece. */
type Exporter = (fight: LiveFight, audience: Audience) => AsyncGenerator<string>;

export const EXPORTS = {
  jsonl: { type: "application/jsonl; charset=utf-8", write: jsonLines },
  markdown: { type: "text/markdown; charset=utf-8", write: markdown },
} satisfies Record<string, { type: string; write: Exporter }>;

async function* jsonLines(fight: LiveFight, audience: Audience): AsyncGenerator<string> {
  const { seq: head, views } = fight.head;
  const { title, ruleset } = views.public;
  const header: ExportHeader = { format: "affray-log", version: 1, fight: fight.id, title, ruleset, audience, head };
  const encode = audience === "referee" ? encodeWholeEntry : (entry: StoredEntry) => encodeEntry(entry, audience);
  yield `${JSON.stringify(header)}\n`;
  yield* encodePages(fight, 0, head, (page) => page.map((entry) => `${encode(entry)}\n`).join(""));
}

function encodeWholeEntry(entry: StoredEntry): string {
  return `{"seq":${entry.seq},"at":${entry.at},"events":${entry.referee},"publicEvents":${entry.public}}`;
}

async function* markdown(fight: LiveFight, audience: Audience): AsyncGenerator<string> {
  const { seq: head, views } = fight.head;
  yield openingOf(views[audience], audience);
  const eventsOf = (entry: StoredEntry): Event[] => JSON.parse(entry[audience]);
  yield* encodePages(fight, 0, head, (page) => page.flatMap(eventsOf).map(narrationOf).join(""));
  yield closingOf(views[audience]);
}

/** Makes text of the log, a page in each of the group's turns. */
export async function* encodePages(
  { history, share }: LiveFight,
  after: number,
  through: number,
  encode: (page: StoredEntry[]) => string,
): AsyncGenerator<string> {
  for await (const page of history.pages(after, through)) {
    const text = await share.run("exports", () => encode(page));
    share.chargeBytes(text.length);
    yield text;
  }
}
