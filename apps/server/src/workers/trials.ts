import { type Encounter, LIMITS, type Trial } from "@affray/protocol";
import { WorkerPool } from "./pool.ts";

export interface TrialJob {
  encounter: Encounter;
  runs: number;
  seed: string;
}

export class Trials extends WorkerPool<TrialJob, Trial> {
  /** The build puts the worker beside the server's other chunks. */
  constructor(script = new URL("trial-worker.js", import.meta.url)) {
    super({
      script,
      maxJobs: LIMITS.trialsInLine,
      // The worker looks at the clock only between runs, and one run can be very long.
      cutOffSeconds: LIMITS.trialCutOffSeconds,
      busy: "The server is busy with other trial runs. Try again in a few seconds.",
      tooBig: "This fight is too big to try here. Try a part of it, or use `affray simulate`.",
    });
  }
}
