import { randomBytes } from "node:crypto";
import postgres from "postgres";
import { inject } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl: string;
    redisUrl: string;
  }
}

/** The URL of a new, empty database in the run's shared Postgres, or in the one given. */
export async function freshDatabase(postgresUrl: string = inject("postgresUrl")): Promise<string> {
  const name = `test_${randomBytes(8).toString("hex")}`;
  const sql = postgres(postgresUrl, { max: 1 });
  try {
    await sql`create database ${sql(name)}`;
  } finally {
    await sql.end();
  }
  return new URL(name, postgresUrl).href;
}

/** The run's shared Redis. A test that stops one starts its own. */
export function redisUrl(): string {
  return inject("redisUrl");
}
