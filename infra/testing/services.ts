import { randomBytes } from "node:crypto";
import { hasDocker, postgresContainer, redisContainer } from "./containers.ts";
import { localPostgres, localRedis } from "./local.ts";
import { freePort } from "./ports.ts";

/** Postgres keeps its data from `stop` to `start`. Both keep their address. */
export interface Service {
  url: string;
  /** Cuts every connection, without waiting for clients. */
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
}

export type Running = Pick<Service, "stop" | "start"> & { host: string };

export interface ServiceConfig {
  port: number;
  password: string;
  args: string[];
}

export async function startPostgres(settings: Record<string, string> = {}): Promise<Service> {
  const config = await postgresConfig(settings);
  return postgresAt(config, await (hasDocker() ? postgresContainer(config) : localPostgres(config)));
}

/** `settings` are those of postgresql.conf. No test cuts the power, so `fsync` is off unless they say otherwise. */
export async function postgresConfig(settings: Record<string, string>): Promise<ServiceConfig> {
  const all = { fsync: "off", max_connections: "300", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  return { port: await freePort(), password: newPassword(), args };
}

export function postgresAt({ password, port }: ServiceConfig, running: Running): Service {
  return serviceAt(`postgres://postgres:${password}@${running.host}:${port}/postgres`, running);
}

export async function startRedis(): Promise<Service> {
  const password = newPassword();
  const config = { port: await freePort(), password, args: ["--save", "", "--requirepass", password] };
  const running = await (hasDocker() ? redisContainer(config) : localRedis(config));
  return serviceAt(`redis://:${password}@${running.host}:${config.port}`, running);
}

function serviceAt(url: string, { stop, start }: Running): Service {
  return { url, stop, start, restart: () => stop().then(start) };
}

function newPassword(): string {
  return randomBytes(12).toString("hex");
}
