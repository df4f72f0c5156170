import { check, type Trial, TrialRequest } from "@affray/protocol";
import type { FastifyInstance } from "fastify";
import { DEFAULT_RUNS, randomTrialSeed } from "../../trials/defaults.ts";
import { Trials } from "../../trials/trials.ts";
import { hostOnly } from "../access.ts";
import type { Context } from "../context.ts";
import { must } from "../errors.ts";
import { stopOnHangUp } from "../input.ts";

export function trialRoutes(app: FastifyInstance, { settings }: Context): void {
  const trials = new Trials();
  app.addHook("preClose", async () => trials.close());

  app.post("/v1/trials", { onRequest: hostOnly(settings) }, async (request, reply): Promise<Trial> => {
    const asked = must(check(TrialRequest, request.body, "encounter"));
    const { runs = DEFAULT_RUNS, seed = randomTrialSeed(), ...encounter } = asked;
    return must(await trials.run({ encounter, runs, seed }, stopOnHangUp(reply)));
  });
}
