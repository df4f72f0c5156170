import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../setup/steps.js";

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** What a folder holds, as paths from the repository's root. */
export const list = (folder, options) => readdirSync(join(ROOT, folder), options).map((name) => join(folder, name));
