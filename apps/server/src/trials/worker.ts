// A thread's entry point: it plays one trial, posts the result and ends.
import { parentPort, workerData } from "node:worker_threads";
import { LIMITS } from "@affray/protocol";
import { RULESETS, simulate } from "@affray/rules";
import type { TrialJob } from "./trials.ts";

const { encounter, runs, seed }: TrialJob = workerData;
const deadline = performance.now() + LIMITS.trialSeconds * 1000;

parentPort?.postMessage(simulate(RULESETS, encounter, { runs, seed, keepOn: () => performance.now() < deadline }));
