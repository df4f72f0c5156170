import { Trial, TrialRequest } from "@affray/protocol";
import { DEFAULT_RUNS, randomTrialSeed } from "../../workers/trial-defaults.ts";
import { Trials } from "../../workers/trials.ts";
import { must } from "../errors.ts";
import { stopOnHangUp, validator } from "../input.ts";
import type { App } from "../route.ts";

export function trialRoutes(app: App): void {
  const trials = new Trials();
  app.addHook("preClose", async () => trials.close());

  app.route({
    method: "POST",
    url: "/v1/trials",
    config: { access: "host", rate: "trialsPerMinute" },
    schema: {
      operationId: "trial",
      summary: "Play an encounter many times, and report the odds",
      body: TrialRequest,
      response: { 200: Trial },
    },
    validatorCompiler: validator("encounter"),
    handler: async ({ body: { runs = DEFAULT_RUNS, seed = randomTrialSeed(), ...encounter } }, reply) =>
      must(await trials.run({ encounter, runs, seed }, stopOnHangUp(reply))),
  });
}
