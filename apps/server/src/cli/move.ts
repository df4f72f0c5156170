import type { Command } from "commander";
import type { Settings } from "../settings.ts";
import { copyStore } from "../store/copy.ts";
import { addSettings, checkEmbeddedStore, checkUrls } from "./settings.ts";

export function addMove(program: Command): void {
  const command = program
    .command("move")
    .description("copy the embedded store into an empty Postgres database, where every link goes on working")
    .action(move);
  addSettings(command, ["data", "databaseUrl"]);
}

async function move(settings: Settings, command: Command): Promise<void> {
  checkUrls(settings, command);
  if (!settings.databaseUrl) command.error("error: set DATABASE_URL (--database-url) to the Postgres to copy into");
  checkEmbeddedStore(settings, command);

  const { openDatabase } = await import("../server.ts");
  const source = await openDatabase({ ...settings, databaseUrl: undefined });
  try {
    const target = await openDatabase(settings);
    const { fights, entries } = await copyStore(source.sql, target.sql).finally(target.close);
    console.log(`Copied the store (fights: ${fights}, entries: ${entries}). Start Affray with this DATABASE_URL.`);
  } finally {
    await source.close();
  }
}
