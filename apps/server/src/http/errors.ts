import { type Refusal, type Result, STATUS_OF } from "@affray/protocol";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { explainFailure, Interruption } from "../failures.ts";

/** A result's value. A refusal ends the request and becomes its answer. */
export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Interruption(result.refusal);
  return result.value;
}

export function sendRefusal(reply: FastifyReply, refusal: Refusal): FastifyReply {
  if (refusal.code === "unauthorized") reply.header("www-authenticate", "Bearer");
  const passing = refusal.code === "unavailable" || refusal.code === "rate_limited";
  if (passing && !reply.hasHeader("retry-after")) reply.header("retry-after", "1");
  return reply.code(STATUS_OF[refusal.code]).send(refusal);
}

export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  sendRefusal(
    reply,
    (error instanceof Interruption ? undefined : clientFault(error, request)) ?? explainFailure(error, request.log),
  );
}

/** Fastify's own complaints about a request, in the protocol's terms. */
function clientFault({ statusCode = 500, message }: FastifyError, request: FastifyRequest): Refusal | undefined {
  switch (statusCode) {
    case 403:
      return { code: "forbidden", message };
    case 413:
      return { code: "too_large", message: `The body must be at most ${request.routeOptions.bodyLimit} bytes.` };
    case 415:
      return { code: "invalid", message: "Send the body as JSON, with the header Content-Type: application/json." };
    default:
      return statusCode < 500 ? { code: "invalid", message } : undefined;
  }
}
