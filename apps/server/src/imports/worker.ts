// A thread's entry point: it reads one import, posts the result and ends.
import { parentPort, workerData } from "node:worker_threads";
import { importEncounter } from "@affray/importer";
import { RULESETS } from "@affray/rules";
import type { ImportJob } from "./imports.ts";

const { bytes, ruleset }: ImportJob = workerData;

parentPort?.postMessage(importEncounter(RULESETS, bytes, ruleset));
