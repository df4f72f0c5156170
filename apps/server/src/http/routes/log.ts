import { type Audience, type FightAt, LIMITS, LogQuery, refused, ViewQuery } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { encodeEntry } from "../../fights/history.ts";
import type { LiveFight } from "../../fights/live-fight.ts";
import { type FightRoute, readingAs } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";
import { queryOf } from "../input.ts";

/** A page of the log takes no more entries once it is this long. */
const FULL_PAGE = 8 * 1024 * 1024;

export function logRoutes(app: FastifyInstance, { access }: Context): void {
  app.get<FightRoute>("/v1/fights/:id", async (request): Promise<FightAt> => {
    const { fight, pass } = await access.asSeat(request);
    const head = fight.head.seq;
    const { at = head, as } = queryOf(request, ViewQuery);
    const audience = readingAs(pass, as);
    if (at > head) must(refused("invalid", `query.at must be at most ${head}, the log's last entry.`));
    return { head, view: (await fight.momentAt(at)).views[audience] };
  });

  app.get<FightRoute>("/v1/fights/:id/log", async (request, reply) => {
    const { fight, pass } = await access.asSeat(request);
    const head = fight.head.seq;
    const { after = 0, limit = Infinity, as } = queryOf(request, LogQuery);
    const through = Math.min(head, after + Math.min(limit, LIMITS.entriesPerPage));
    const entries = await listOf(fight, readingAs(pass, as), after, through);
    return reply.type("application/json").send(`{"head":${head},"entries":[${entries}]}`);
  });
}

async function listOf(fight: LiveFight, audience: Audience, after: number, through: number): Promise<string> {
  let list = "";
  let cursor = after;
  while (cursor < through && list.length < FULL_PAGE) {
    for (const entry of (await fight.history.after(cursor)).slice(0, through - cursor)) {
      list += (list && ",") + encodeEntry(entry, audience);
      cursor = entry.seq;
    }
  }
  return list;
}
