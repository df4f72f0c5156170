import type { Sql } from "postgres";
import { StartupError } from "../startup-error.ts";
import { MIGRATIONS } from "./migrations.ts";

/** "affr" in ASCII. */
const MIGRATION_LOCK = 0x61666672;

/** Brings the schema up to date, all or nothing. Nodes that start together take turns. */
export async function migrate(sql: Sql, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  await sql.begin(async (sql) => {
    // The lock comes first: even `create table if not exists` collides with itself.
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK}::bigint)`;
    await sql`create table if not exists migrations (
      version integer primary key,
      applied_at timestamptz not null default now()
    )`;

    const { count: applied } = await sql`select version from migrations`;
    if (applied > migrations.length) {
      throw new StartupError(
        `The database has schema version ${applied}, and this Affray knows only ${migrations.length}. Upgrade Affray.`,
      );
    }
    for (const [index, statements] of migrations.entries()) {
      if (index < applied) continue;
      await sql.unsafe(statements);
      await sql`insert into migrations (version) values (${index + 1})`;
    }
  });
}
