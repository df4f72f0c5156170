import { randomBytes } from "node:crypto";

export const DEFAULT_RUNS = 1_000;

/** Short, since it is reported for someone to type again. */
export function randomTrialSeed(): string {
  return randomBytes(4).toString("hex");
}
