import { check } from "@affray/protocol";
import type { Static, TSchema } from "@sinclair/typebox";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { parseJson } from "../util/json.ts";
import { must } from "./errors.ts";

export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, async (_: FastifyRequest, body: string) =>
    body === "" ? undefined : must(parseJson(body)),
  );
}

/** For a scope whose routes take files. The bytes tell what they are better than a type guessed from a file's name. */
export function readBodiesAsBytes(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, async (_: FastifyRequest, body: Buffer) => body);
}

/** A query's values are all text, so whole numbers are converted before the check. */
export function queryOf<S extends TSchema>({ query }: FastifyRequest, schema: S): Static<S> {
  const fields = Object.entries(query ?? {}).map(([name, text]) => [name, /^-?\d+$/.test(text) ? Number(text) : text]);
  return must(check(schema, Object.fromEntries(fields), "query"));
}

/** Aborted when the asker hangs up. */
export function stopOnHangUp(reply: FastifyReply): AbortController {
  const stop = new AbortController();
  reply.raw.once("close", () => stop.abort());
  return stop;
}
