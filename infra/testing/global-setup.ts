import type { TestProject } from "vitest/node";
import { build } from "../setup/steps.js";
import { hasDocker } from "./containers.ts";
import { disposeAll } from "./disposal.ts";
import { requirePrograms } from "./programs.ts";
import { startPostgres, startRedis } from "./services.ts";

/** Runs once for each project that has tests to run. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  requirePrograms(["postgresql", "chromium-headless-shell", "caddy", "pgbouncer"]);
  if (!hasDocker()) requirePrograms(["redis-server"]);
  build();
  try {
    project.provide("postgresUrl", (await startPostgres()).url);
    project.provide("redisUrl", (await startRedis()).url);
  } catch (error) {
    await disposeAll();
    throw error;
  }
  return disposeAll;
}
