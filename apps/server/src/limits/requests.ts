import { LIMITS } from "@affray/protocol";
import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { hashOfToken } from "../fights/tokens.ts";
import { bearerOf } from "../http/access.ts";
import type { Throttle } from "./throttle.ts";

type Rate = Extract<keyof typeof LIMITS, `${string}PerMinute`>;

/** The routes that cost more than most. */
const COSTLY: Record<string, Rate> = {
  "/v1/fights": "fightsPerMinute",
  "/v1/restore": "restoresPerMinute",
  "/v1/trials": "trialsPerMinute",
  "/v1/imports": "importsPerMinute",
  "/v1/fights/:id/next": "fightsPerMinute",
  "/v1/fights/:id/seats": "seatsPerMinute",
  "/v1/fights/:id/export": "exportsPerMinute",
};

/** Counts the API's requests, before their bodies are read. */
export async function limitRequests(app: FastifyInstance, throttle: Throttle): Promise<void> {
  await app.register(rateLimit, { global: false, timeWindow: 60_000, keyGenerator: askerOf });
  const counters = new Map<Rate, ReturnType<typeof app.createRateLimit>>();

  app.addHook("onRequest", async (request, reply) => {
    const rate = rateOf(request);
    if (!rate) return;
    const counter = counters.get(rate) ?? app.createRateLimit({ max: LIMITS[rate] });
    counters.set(rate, counter);
    const count = await counter(request);
    if (count.isAllowed || !count.isExceeded) return;
    reply.header("retry-after", count.ttlInSeconds);
    const allowed = `${count.max} ${rate.replace("PerMinute", "")} a minute`;
    throttle.turnAway(rate, `That is more than ${allowed} from one address. Try again in ${count.ttlInSeconds} s.`);
  });
}

/** An IPv6 network counts as one address, since its owner can send from any part of it. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip ?? "");
}

/** The page and the socket are not counted, so that no neighbour can keep a referee from coming back. */
function rateOf({ method, routeOptions: { url } }: FastifyRequest): Rate | undefined {
  if (!url?.startsWith("/v1/") || url.endsWith("/socket")) return undefined;
  const onlyListsSeats = url.endsWith("/seats") && method !== "POST";
  return (onlyListsSeats ? undefined : COSTLY[url]) ?? "requestsPerMinute";
}

/** Within a fight each token counts apart, so that a player cannot use up the referee's requests. */
function askerOf(request: FastifyRequest): string {
  const inFight = request.routeOptions.url?.startsWith("/v1/fights/");
  return inFight ? `${addressOf(request)} ${hashOfToken(bearerOf(request) ?? "")}` : addressOf(request);
}
