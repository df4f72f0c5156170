import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Does the work unless the stamp shows that it was last finished on these very inputs.
 *
 * @param {string} stamp A file among the work's output, so that deleting the output deletes it too.
 * @param {string[]} inputs Files and folders.
 * @param {() => void} work
 */
export function unlessUpToDate(stamp, inputs, work) {
  const digest = digestOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/** @param {string[]} inputs */
function digestOf(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

const NEVER_INPUT = new Set(["node_modules", "test"]);

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NEVER_INPUT.has(name));
  return names.sort().flatMap((name) => filesAt(join(path, name)));
}
