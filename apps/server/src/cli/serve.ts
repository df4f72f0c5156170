import type { Command } from "commander";
import type { Settings } from "../settings.ts";
import { greeting } from "./greeting.ts";
import { addSettings, checkUrls } from "./settings.ts";

export function addServe(program: Command): void {
  addSettings(program.command("serve").description("run the server").action(serve));
}

async function serve(settings: Settings, command: Command): Promise<void> {
  checkUrls(settings, command);
  if (settings.lan && command.getOptionValueSource("host") === "cli") {
    command.error("error: --lan listens on every address, so it cannot go with --host");
  }
  const host = settings.lan ? "0.0.0.0" : settings.host;

  // Loaded late, so that other commands do not pay for the server's libraries.
  const { startServer } = await import("../server.ts");
  const server = await startServer({ ...settings, host, hostKey: settings.hostKey || undefined });
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.log(greeting(server.address, settings));
  await Promise.race([signalled, server.ready.then(() => signalled)]).finally(server.close);
}
