import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** A file that the user named. If it cannot be had, the command stops with one line that says why. */
export function readNamedFile(command: Command, path: string, mostBytes: number): Buffer {
  try {
    if (statSync(path).size <= mostBytes) return readFileSync(path);
  } catch (error) {
    cannotRead(command, path, error);
  }
  command.error(`error: ${path} is over the limit of ${mostBytes / 2 ** 20} MiB`);
}

export function cannotRead(command: Command, path: string, error: unknown): never {
  const { code = "", message } = error as NodeJS.ErrnoException;
  command.error(`error: cannot read ${path}: ${CAUSES[code] ?? message}`);
}
