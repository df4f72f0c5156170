import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "@affray/infra/testing";
import { expect } from "vitest";

export const inRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** Runs a program that is expected to end by itself, in an empty folder and with none of the developer's settings. */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    const settings = { env: {}, cwd: temporaryFolder(), timeout: 50_000, maxBuffer: 2 ** 26, ...options };
    execFile(program, args, settings, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export function affray(...args) {
  return run(process.execPath, [inRoot("bin/affray.js"), ...args]);
}

export function oneLine(words) {
  return { stdout: "", stderr: expect.stringMatching(new RegExp(`^error: .*${words}.*\n$`)) };
}

export function fileOf(text) {
  const path = join(temporaryFolder(), "file");
  writeFileSync(path, text);
  return path;
}
