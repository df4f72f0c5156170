import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../setup/steps.js";

/** The commit that today's server is measured against. */
export const RELEASE = "62f7894";

/** Builds the release from this repository's history, unless that is done, and gives the path of its command. */
export function buildRelease(): string {
  const cwd = join(ROOT, "node_modules/.cache", `affray-${RELEASE}`);
  // Stdout is for the figures.
  const run = (command: string, args: string[], cwd: string) => execFileSync(command, args, { cwd, stdio: [0, 2, 2] });
  if (!existsSync(cwd)) run("git", ["clone", "--quiet", "--no-checkout", ROOT, cwd], ROOT);
  run("git", ["checkout", "--quiet", "--detach", RELEASE], cwd);
  run("npm", ["run", "--silent", "build"], cwd);
  return join(cwd, "bin/affray.js");
}
