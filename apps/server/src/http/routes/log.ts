import { type Audience, FightAt, LIMITS, LogPage, LogQuery, ViewQuery } from "@affray/protocol";
import { Type } from "@sinclair/typebox";
import { encodeEntry } from "../../fights/history.ts";
import type { LiveFight } from "../../fights/live-fight.ts";
import { readingAs } from "../access.ts";
import { refuse } from "../errors.ts";
import type { App } from "../route.ts";

/** A page of the log takes no more entries once it is this long. */
const MAX_PAGE_LENGTH = 8 * 1024 * 1024;

export function logRoutes(app: App): void {
  app.get("/v1/fights/:id", {
    config: { access: "seat" },
    schema: {
      operationId: "fight",
      summary: "The view now, or after an entry",
      querystring: ViewQuery,
      response: { 200: FightAt },
    },
    async handler({ fight, caller, query }) {
      const head = fight.head.seq;
      const { at = head, as } = query;
      const audience = readingAs(caller, as);
      if (at > head) refuse("invalid", `query.at must be at most ${head}, the log's last entry.`, "query.at");
      return { head, view: (await fight.snapshotAt(at)).views[audience] };
    },
  });

  app.get("/v1/fights/:id/log", {
    config: { access: "seat" },
    schema: {
      operationId: "log",
      summary: "A page of the log",
      querystring: LogQuery,
      // Entries are stored as JSON, so the page is put together as text.
      response: { 200: Type.Unsafe<string>(LogPage) },
    },
    async handler({ fight, caller, query: { after = 0, limit = Infinity, as } }, reply) {
      const head = fight.head.seq;
      const through = Math.min(head, after + Math.min(limit, LIMITS.entriesPerPage));
      const entries = await listOf(fight, readingAs(caller, as), after, through);
      return reply.type("application/json").send(`{"head":${head},"entries":[${entries}]}`);
    },
  });
}

async function listOf(fight: LiveFight, audience: Audience, after: number, through: number): Promise<string> {
  let list = "";
  let cursor = after;
  while (cursor < through && list.length < MAX_PAGE_LENGTH) {
    for (const entry of (await fight.history.after(cursor)).slice(0, through - cursor)) {
      list += (list && ",") + encodeEntry(entry, audience);
      cursor = entry.seq;
    }
  }
  return list;
}
