import { type Imported, LIMITS } from "@affray/protocol";
import { WorkerPool } from "./pool.ts";

export interface ImportJob {
  bytes: Uint8Array;
  ruleset: string;
}

export class Imports extends WorkerPool<ImportJob, Imported> {
  /** The build puts the worker beside the server's other chunks. */
  constructor(script = new URL("import-worker.js", import.meta.url)) {
    super({
      script,
      maxJobs: LIMITS.importsInLine,
      cutOffSeconds: LIMITS.importCutOffSeconds,
      busy: "The server is busy with other imports. Try again in a few seconds.",
      tooBig: "That is too much to read here. Bring a part of it, or use `affray import`.",
    });
  }
}
