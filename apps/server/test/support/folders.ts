import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";

export const MIB = 2 ** 20;

function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

export function bytesIn(folder) {
  return filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);
}

/** Where in a data folder a text can be read: in `base`, which has the tables, in `pg_wal`, or anywhere else. */
export function placesOf(text, folder) {
  const holders = filesUnder(folder).filter((path) => readFileSync(path).includes(text));
  return [...new Set(holders.map((path) => relative(join(folder, "postgres"), path).split("/")[0]))].sort();
}
