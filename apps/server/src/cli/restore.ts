import { openAsBlob } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { type FightCreated, LIMITS } from "@affray/protocol";
import { api } from "@affray/protocol/client";
import { type Command, Option } from "commander";
import { isWorthRetrying } from "../failures.ts";
import { StartupError } from "../startup-error.ts";
import { onOneLine } from "../util/text.ts";
import { EXPORT_TIMEOUT_MS } from "./export.ts";
import { exitOnFileError, openNamedFile, readNamedFile } from "./files.ts";
import { exitOnRefusal, linksOf, webAddressOf } from "./links.ts";
import { addSettings } from "./settings.ts";
import { STORE_SETTINGS, withDatabase } from "./stored-fights.ts";

interface Flags {
  server: string;
  hostKey?: string;
  direct?: boolean;
  json?: boolean;
}

export function addRestore(program: Command): void {
  const command = program
    .command("restore")
    .description("put a whole export on a running server, and print its new links")
    .argument("<log>", "a file from `affray export --whole`, or - for standard input")
    .option("--server <url>", "the server's address", "http://127.0.0.1:4747")
    .addOption(new Option("--host-key <key>", "the server's host key, if it has one").env("AFFRAY_HOST_KEY"))
    .option("--json", "print the new id and tokens as JSON")
    .option("--direct", "write straight into the store, which takes a file of any size")
    .action(restore);
  addSettings(command, STORE_SETTINGS);
}

async function restore(path: string, { server, hostKey, direct, json }: Flags, command: Command): Promise<void> {
  const url = webAddressOf(server);
  if (!url) command.error("error: --server must be a URL that starts with http:// or https://, with no password");
  const print = (fight: FightCreated, base = url.origin + url.pathname) =>
    console.log(json ? JSON.stringify(fight, null, 2) : linksOf(base, fight));
  if (direct) return print(await restoreDirectly(path, command));
  if (STORE_SETTINGS.some((name) => command.getOptionValueSource(name) === "cli")) {
    command.error("error: --data and --database-url go with --direct");
  }

  const routes = api({ url, token: hostKey, timeoutMs: EXPORT_TIMEOUT_MS });
  const restored = await routes.restoreFight(await blobOf(path, command));
  if (!restored.ok) exitOnRefusal(command, url, restored.refusal);
  const about = await routes.server();
  print(restored.value, (about.ok && about.value.publicUrl) || undefined);
}

/** A plain file is read as it is sent. */
async function blobOf(path: string, command: Command): Promise<Blob> {
  const cannotRead = (error: unknown) => exitOnFileError("read", command, path, error);
  const stats = path === "-" ? undefined : await stat(path).catch(cannotRead);
  if (!stats?.isFile()) return new Blob([readNamedFile(command, path, LIMITS.restoreBytes)]);
  await access(path, constants.R_OK).catch(cannotRead);
  if (stats.size <= LIMITS.restoreBytes) return openAsBlob(path);
  command.error(`error: ${path} is over the limit of ${LIMITS.restoreBytes / 2 ** 20} MiB; pass --direct`);
}

async function restoreDirectly(path: string, command: Command): Promise<FightCreated> {
  const file = await openNamedFile(command, path);
  const { restoreIntoDatabase } = await import("../archive/restore-directly.ts");
  const restored = await withDatabase(command, (database) => restoreIntoDatabase(database, file));
  await file.close();
  if (restored.ok) return restored.value;
  const line = onOneLine(restored.refusal.message);
  if (isWorthRetrying(restored.refusal)) throw new StartupError(line);
  command.error(`error: ${path}: ${line}`);
}
