import type { LevelWithSilent } from "pino";

export interface Settings {
  port: number;
  host: string;
  /** Without a `publicUrl`, links use this machine's address on its network. */
  lan?: boolean;
  databaseUrl?: string;
  /** The seconds that a node waits for a Postgres server as it starts. Other commands do not wait. */
  databaseWait?: number;
  redisUrl?: string;
  /** The embedded store's folder, used when there is no `databaseUrl`. */
  data: string;
  publicUrl?: string;
  hostKey?: string;
  corsOrigins?: string[];
  rateLimits: "on" | "off";
  /** The proxies whose `X-Forwarded-For` is believed. */
  trustProxy?: string[];
  logLevel: LevelWithSilent;
}
