import type { Rulesets } from "@affray/rules";
import type { Logger } from "pino";
import type { Bus } from "./bus/bus.ts";
import type { Scheduler } from "./limits/scheduler.ts";
import type { Throttle } from "./limits/throttle.ts";
import type { Metrics } from "./metrics.ts";
import type { Store } from "./store/store.ts";

/** What every part of a node may use. */
export interface Services {
  rulesets: Rulesets;
  store: Store;
  bus: Bus;
  logger: Logger;
  metrics: Metrics;
  throttle: Throttle;
  scheduler: Scheduler;
}
