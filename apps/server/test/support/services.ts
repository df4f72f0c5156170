import { freshDatabase } from "@affray/infra/testing";
import { RULESETS } from "@affray/rules";
import { onTestFinished } from "vitest";
import { inProcessBus } from "../../src/bus/bus.ts";
import { createFight } from "../../src/fights/lifecycle.ts";
import { FightRegistry } from "../../src/fights/registry.ts";
import { createApp } from "../../src/http/app.ts";
import { Scheduler } from "../../src/limits/scheduler.ts";
import { Throttle } from "../../src/limits/throttle.ts";
import { createLogger } from "../../src/logger.ts";
import { createMetrics } from "../../src/metrics.ts";
import { connectToPostgres } from "../../src/store/postgres/connect.ts";
import { createStore } from "../../src/store/store.ts";
import { SKIRMISH } from "./fight.ts";

/** A node's parts in the test's own process, on a new database, which the test must close. */
export async function openServices() {
  const database = await connectToPostgres(await freshDatabase());
  const metrics = createMetrics();
  const [store, throttle] = [createStore(database.sql, metrics), new Throttle(false, metrics)];
  return {
    database,
    services: {
      rulesets: RULESETS,
      store,
      throttle,
      scheduler: new Scheduler(false),
      metrics,
      bus: inProcessBus,
      logger: createLogger("silent"),
    },
  };
}

/** The routes in the test's own process, for `inject`. The test may add more. */
export async function openApp(settings = {}) {
  const { database, services } = await openServices();
  const app = await createApp(new FightRegistry(services), settings);
  onTestFinished(async () => {
    await app.close();
    await database.close();
  });
  return app;
}

/** A new fight, and its referee as a caller. */
export async function openNewFight(registry: FightRegistry) {
  const { id, tokens } = (await createFight(registry.services, SKIRMISH)).value;
  const fight = await registry.open(id);
  return { fight, by: fight.group.authenticate(tokens.referee).value };
}
