import type { LevelWithSilent } from "pino";

export interface Settings {
  port: number;
  host: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** The embedded store's folder, used when there is no `databaseUrl`. */
  data: string;
  publicUrl?: string;
  hostKey?: string;
  rateLimits: "on" | "off";
  logLevel: LevelWithSilent;
}
