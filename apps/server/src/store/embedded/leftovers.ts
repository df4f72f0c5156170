import { readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Sql } from "postgres";

const WAL_FILE = /^[0-9A-F]{24}$/;
/** The files of the system's own tables have lower numbers. */
const FIRST_USER_FILE = 16_384;

/** Removes files that Postgres does not need, and that may hold deleted text. No query may run meanwhile. */
export async function removeLeftovers(sql: Sql, dataDir: string): Promise<void> {
  const [{ walFile, tablePath }] = await sql<[{ walFile: string; tablePath: string }]>`
    select pg_walfile_name(pg_current_wal_insert_lsn()) as "walFile", pg_relation_filepath('fights') as "tablePath"`;
  // Old WAL files that wait under a later name, in a folder that was run with `wal_recycle` on.
  await removeFiles(join(dataDir, "pg_wal"), (name) => WAL_FILE.test(name) && name > walFile);

  // The half-made copy of a table, if the process was killed while rewriting it.
  const files = await sql<{ number: number }[]>`select pg_relation_filenode(oid)::int8::float8 as number from pg_class`;
  const inUse = new Set(files.map(({ number }) => number));
  await removeFiles(join(dataDir, dirname(tablePath)), (name) => {
    const number = Number.parseInt(name, 10);
    return number >= FIRST_USER_FILE && !inUse.has(number);
  });
}

async function removeFiles(folder: string, isLeftover: (name: string) => boolean): Promise<void> {
  for (const name of (await readdir(folder)).filter(isLeftover)) await rm(join(folder, name));
}
