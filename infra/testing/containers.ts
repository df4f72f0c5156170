import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { GenericContainer } from "testcontainers";
import { disposeLater } from "./disposal.ts";
import type { Running, ServiceConfig } from "./services.ts";

let isRunning: boolean | undefined;

export function hasDocker(): boolean {
  const { AFFRAY_TEST_DOCKER, DOCKER_HOST } = process.env;
  const sockets = ["/var/run/docker.sock", join(homedir(), ".docker/run/docker.sock")];
  if (AFFRAY_TEST_DOCKER === "off" || !(DOCKER_HOST || sockets.some((path) => existsSync(path)))) return false;
  isRunning ??= spawnSync("docker", ["info"], { stdio: "ignore", timeout: 10_000 }).status === 0;
  return isRunning;
}

export async function postgresContainer({ port, password, args }: ServiceConfig): Promise<Running> {
  const { GenericContainer, Wait } = await import("testcontainers");
  return run(
    new GenericContainer("postgres:17-alpine")
      .withEnvironment({ POSTGRES_PASSWORD: password })
      .withCommand(["postgres", ...args])
      .withExposedPorts({ container: 5432, host: port })
      .withWaitStrategy(Wait.forSuccessfulCommand("pg_isready --host 127.0.0.1")),
  );
}

export async function redisContainer({ port, args }: ServiceConfig): Promise<Running> {
  const { GenericContainer } = await import("testcontainers");
  return run(
    new GenericContainer("redis:7-alpine")
      .withCommand(["redis-server", ...args])
      .withExposedPorts({ container: 6379, host: port }),
  );
}

/** Testcontainers stops a container only once, and so stopping in mid-test is left to the `docker` command. */
async function run(image: GenericContainer): Promise<Running> {
  const container = await image.start();
  disposeLater(() => container.stop());
  return {
    host: container.getHost(),
    stop: async () => void spawnSync("docker", ["kill", container.getId()]),
    start: () => container.restart(),
  };
}
