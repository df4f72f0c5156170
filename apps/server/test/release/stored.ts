import { readdirSync, readFileSync } from "node:fs";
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
