import { finished } from "node:stream";
import { LIMITS } from "@affray/protocol";
import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { hashOfToken } from "../fights/tokens.ts";
import type { Throttle } from "../limits/throttle.ts";
import { bearerOf, needsFightToken } from "./access.ts";

type Rate = Extract<keyof typeof LIMITS, `${string}PerMinute`>;

declare module "fastify" {
  interface FastifyContextConfig {
    /** The limit that the route counts towards, by default `requestsPerMinute`. */
    rate?: Rate | "unlimited";
  }
}

/** Counts requests before their bodies are read. The page, which declares no access, is not counted. */
export async function limitRequests(app: FastifyInstance, throttle: Throttle): Promise<void> {
  const keyGenerator = (request: FastifyRequest) => `${minutesSet()} ${rateKeyOf(request)}`;
  await app.register(rateLimit, { global: false, timeWindow: 60_000, keyGenerator });
  const counters = new Map<Rate, ReturnType<typeof app.createRateLimit>>();

  app.addHook("onRequest", async (request, reply) => {
    const { access, rate = "requestsPerMinute" } = request.routeOptions.config;
    if (!access || rate === "unlimited") return;
    const counter = counters.get(rate) ?? app.createRateLimit({ max: LIMITS[rate] });
    counters.set(rate, counter);
    const count = await counter(request);
    if (count.isAllowed || !count.isExceeded) return;
    reply.header("retry-after", count.ttlInSeconds);
    const allowed = `${count.max} ${rate.replace("PerMinute", "")} a minute`;
    throttle.reject(rate, `That is more than ${allowed} from one address. Try again in ${count.ttlInSeconds} s.`);
  });

  app.addHook("preHandler", async (request, reply) => {
    if (request.method === "POST" || !request.caller) return;
    finished(reply.raw, throttle.holdRead(request.caller.seat, addressOf(request)));
  });
}

/** An IPv6 network counts as one address, since its owner can send from any part of it. */
export function addressOf(request: FastifyRequest): string {
  return normalizeIP(request.ip ?? "");
}

/** Within a fight each token counts apart, so that a player cannot use up the referee's requests. */
function rateKeyOf(request: FastifyRequest): string {
  const address = addressOf(request);
  return needsFightToken(request) ? `${address} ${hashOfToken(bearerOf(request) ?? "")}` : address;
}

/** How far the machine's clock has been set. The plugin's minutes go by it, so counts must start afresh when it is set back. */
function minutesSet(): number {
  return Math.round((Date.now() - performance.timeOrigin - performance.now()) / 60_000);
}
