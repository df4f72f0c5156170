import { type Audience, audienceOf, check, type FightAt, LIMITS, LogQuery, refused, ViewQuery } from "@affray/protocol";
import type { Static, TSchema } from "@sinclair/typebox";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { encodeEntry } from "../../fights/history.ts";
import type { LiveFight } from "../../fights/live-fight.ts";
import type { FightRoute } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

/** A page of the log takes no more entries once it is this long. */
const FULL_PAGE = 8 * 1024 * 1024;

export function logRoutes(app: FastifyInstance, { access }: Context): void {
  app.get<FightRoute>("/v1/fights/:id", async (request): Promise<FightAt> => {
    const { fight, pass } = await access.asSeat(request);
    const head = fight.head.seq;
    const { at = head, as = audienceOf(pass.seat.role) } = queryOf(request, ViewQuery);
    if (at > head) must(refused("invalid", `query.at must be at most ${head}, the log's last entry.`));
    return { head, view: (await fight.momentAt(at)).views[as] };
  });

  app.get<FightRoute>("/v1/fights/:id/log", async (request, reply) => {
    const { fight, pass } = await access.asSeat(request);
    const head = fight.head.seq;
    const { after = 0, limit = Infinity, as = audienceOf(pass.seat.role) } = queryOf(request, LogQuery);
    const through = Math.min(head, after + Math.min(limit, LIMITS.entriesPerPage));
    return reply
      .type("application/json")
      .send(`{"head":${head},"entries":[${await listOf(fight, as, after, through)}]}`);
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

/** A query's values are all text, so whole numbers are converted before the check. */
export function queryOf<S extends TSchema>({ query }: FastifyRequest, schema: S): Static<S> {
  const fields = Object.entries(query ?? {}).map(([name, text]) => [name, /^-?\d+$/.test(text) ? Number(text) : text]);
  return must(check(schema, Object.fromEntries(fields), "query"));
}
