import { type Result, refused } from "@affray/protocol";
import type { Services } from "../services.ts";

/** Calls on the rules. A bug in them refuses the one thing that was asked, and harms nothing else. */
export function guarded<T>({ logger }: Pick<Services, "logger">, rule: () => Result<T>): Result<T> {
  try {
    return rule();
  } catch (error) {
    logger.error({ err: error }, "the rules failed");
    return refused("rules_failed", "The rules failed on this, which is a bug in Affray. Nothing was changed.");
  }
}
