import { createReadStream, readFileSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Command } from "commander";
import { openRereadable, type Rereadable, spool } from "../util/spool.ts";

const STANDARD_INPUT = 0;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** A file that the user named, or standard input for "-". If it cannot be had, the command stops and says why. */
export function readNamedFile(command: Command, path: string, maxBytes: number): Buffer {
  try {
    // A pipe's size shows only once it has been read.
    const size = path === "-" ? 0 : statSync(path).size;
    const bytes = size <= maxBytes && readFileSync(path === "-" ? STANDARD_INPUT : path);
    if (bytes && bytes.length <= maxBytes) return bytes;
  } catch (error) {
    exitOnFileError("read", command, path, error);
  }
  command.error(`error: ${path} is over the limit of ${maxBytes / 2 ** 20} MiB`);
}

/** Likewise, for a file of any size that is read more than once. */
export async function openNamedFile(command: Command, path: string): Promise<Rereadable> {
  try {
    if (path === "-") return await spool(process.stdin);
    return await ((await stat(path)).isFile() ? openRereadable(path) : spool(createReadStream(path)));
  } catch (error) {
    exitOnFileError("read", command, path, error);
  }
}

export function exitOnFileError(verb: "read" | "write", command: Command, path: string, error: unknown): never {
  const { code = "", message } = error as NodeJS.ErrnoException;
  command.error(`error: cannot ${verb} ${path}: ${CAUSES[code] ?? message}`);
}
