import { LIMITS } from "@affray/protocol";
import { api } from "@affray/protocol/client";
import { type Command, Option } from "commander";
import { readNamedFile } from "./files.ts";
import { exitOnRefusal, linksOf, webAddressOf } from "./links.ts";

const TIMEOUT_MS = 120_000;

interface Flags {
  server: string;
  hostKey?: string;
  json?: boolean;
}

export function addRestore(program: Command): void {
  program
    .command("restore")
    .description("put a whole export on a running server, and print its new links")
    .argument("<log>", "a file from `affray export --whole`, or - for standard input")
    .option("--server <url>", "the server's address", "http://127.0.0.1:4747")
    .addOption(new Option("--host-key <key>", "the server's host key, if it has one").env("AFFRAY_HOST_KEY"))
    .option("--json", "print the new id and tokens as JSON")
    .action(restore);
}

async function restore(path: string, { server, hostKey, json }: Flags, command: Command): Promise<void> {
  const url = webAddressOf(server);
  if (!url) command.error("error: --server must be a URL that starts with http:// or https://, with no password");
  const file = new Blob([readNamedFile(command, path, LIMITS.restoreBytes)]);

  const routes = api({ url, token: hostKey, timeoutMs: TIMEOUT_MS });
  const restored = await routes.restoreFight(file);
  if (!restored.ok) exitOnRefusal(command, url, restored.refusal);
  const about = await routes.server();
  const base = (about.ok && about.value.publicUrl) || url.origin + url.pathname;
  console.log(json ? JSON.stringify(restored.value, null, 2) : linksOf(base, restored.value));
}
