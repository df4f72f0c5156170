import { randomBytes } from "node:crypto";
import { check, type Trial, TrialRequest } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { Trials } from "../../trials/trials.ts";
import { requireHostKey } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";

const DEFAULT_RUNS = 1_000;

export function trialRoutes(app: FastifyInstance, { settings }: Context): void {
  const trials = new Trials();
  app.addHook("preClose", async () => trials.close());

  app.post("/v1/trials", async (request, reply): Promise<Trial> => {
    requireHostKey(request, settings.hostKey);
    const asked = must(check(TrialRequest, request.body, "encounter"));
    const { runs = DEFAULT_RUNS, seed = randomBytes(8).toString("hex"), ...encounter } = asked;
    const stop = new AbortController();
    reply.raw.once("close", () => stop.abort());
    return must(await trials.run({ encounter, runs, seed }, stop));
  });
}
