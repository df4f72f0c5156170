import type { AddressInfo } from "node:net";
import { RULESETS } from "@affray/rules";
import type { Logger } from "pino";
import { type Bus, inProcessBus } from "./bus/bus.ts";
import { FightRegistry } from "./fights/registry.ts";
import { createApp } from "./http/app.ts";
import { Scheduler } from "./limits/scheduler.ts";
import { Throttle } from "./limits/throttle.ts";
import { createLogger } from "./logger.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";
import { DRAIN_MS } from "./sockets/connection.ts";
import { StartupError } from "./startup-error.ts";
import type { Database } from "./store/database.ts";
import { connectToPostgres } from "./store/postgres/connect.ts";
import { createStore } from "./store/store.ts";

export interface RunningServer {
  address: AddressInfo;
  /** Rejects with a `StartupError` if the node gives up waiting for its database. */
  ready: Promise<void>;
  /** Finishes the commands under way, tells sockets to connect again, and lets go of everything. */
  close(): Promise<void>;
}

/** Starts one node. Throws a `StartupError` for whatever its operator can put right. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const logger = createLogger(settings.logLevel);
  const metrics = createMetrics();
  const database = await openDatabase(settings);
  await database.startUpkeep?.(logger);
  const bus = await openBus(settings, logger, metrics);
  const throttle = new Throttle(settings.rateLimits === "on", metrics);
  const scheduler = new Scheduler(settings.rateLimits === "on");
  const store = createStore(database.sql, metrics, database.disk);
  const registry = new FightRegistry({ rulesets: RULESETS, store, bus, logger, metrics, throttle, scheduler });
  const app = await createApp(registry, settings);

  async function close(): Promise<void> {
    const forceClose = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    registry.stopClocks();
    scheduler.close();
    await app.close();
    clearTimeout(forceClose);
    await registry.close();
    bus.close();
    await database.close();
  }

  const { host, port } = settings;
  await app.listen({ host, port }).catch(async (error: NodeJS.ErrnoException) => {
    await close();
    throw new StartupError(
      error.code === "EADDRINUSE"
        ? `Port ${port} on ${host} is in use. Stop what uses it, or pass --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.message}.`,
    );
  });
  async function becomeReady(): Promise<void> {
    await database.waitUntilOpen?.(logger);
    registry.start();
  }
  return { address: app.server.address() as AddressInfo, ready: becomeReady(), close };
}

export async function openDatabase({ databaseUrl, databaseWait, data }: Settings): Promise<Database> {
  if (databaseUrl) return connectToPostgres(databaseUrl, databaseWait);
  const { openEmbedded } = await import("./store/embedded/open.ts");
  return openEmbedded(data);
}

async function openBus({ redisUrl }: Settings, logger: Logger, metrics: Metrics): Promise<Bus> {
  if (!redisUrl) return inProcessBus;
  const { RedisBus } = await import("./bus/redis.ts");
  return new RedisBus(redisUrl, logger, metrics);
}
