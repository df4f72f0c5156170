import { readdirSync, readFileSync } from "node:fs";
import { freshDatabase } from "@affray/infra/testing";
import postgres from "postgres";
import { insertRows } from "../../src/store/copy.ts";
import { CLIENT_OPTIONS } from "../../src/store/database.ts";
import { migrate } from "../../src/store/migrate.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { inRoot } from "../support/command.ts";

const STORED = inRoot("apps/server/test/stored");

/** The names of the `format` or the `release` folders. */
export const foldersOf = (kind) => readdirSync(STORED).filter((name) => name.startsWith(`${kind}-`));

export function filesIn(folder) {
  return readdirSync(`${STORED}/${folder}`).map((file) => {
    const path = `${STORED}/${folder}/${file}`;
    return { file, path, text: readFileSync(path, "utf8") };
  });
}

/** The URL of a database with these rows in the schema that they came from, so that a server has to migrate them. */
export async function databaseWith(schema, rows) {
  const url = await freshDatabase();
  const sql = postgres(url, { ...CLIENT_OPTIONS, max: 1 });
  await migrate(sql, MIGRATIONS.slice(0, schema));
  for (const { table, row } of rows) await insertRows(sql, table, JSON.stringify([row]));
  await sql.end();
  return url;
}
