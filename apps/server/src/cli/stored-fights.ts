import type { Command } from "commander";
import { newToken } from "../fights/tokens.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import { Fights } from "../store/fights.ts";
import { Seats } from "../store/seats.ts";
import { onOneLine } from "../util/text.ts";
import { pageLink } from "./links.ts";
import { addSettings, checkEmbeddedStore, checkUrls } from "./settings.ts";

export const STORE_SETTINGS = ["databaseUrl", "data"];

/** These commands open the store directly and need no token: whoever can read it is the host. */
export function addStoredFights(program: Command): void {
  const list = program
    .command("fights")
    .description("list the stored fights, newest first")
    .option("--json", "print the list as JSON")
    .action(listFights);
  addSettings(list, STORE_SETTINGS);

  const link = program
    .command("referee-link")
    .description("print a new referee's link for a stored fight; the old one stops working")
    .argument("<fight>", "an id from `affray fights`")
    .action(renewRefereeLink);
  addSettings(link, [...STORE_SETTINGS, "port", "publicUrl"]);
}

async function listFights({ json }: { json?: boolean }, command: Command): Promise<void> {
  const fights = await withStore(command, ({ fights }) => fights.all());
  const lines = fights.map(({ id, createdAt, ruleset, ended, title }) => {
    const when = new Date(createdAt).toISOString().slice(0, 16).replace("T", " ");
    return [id, `${when} UTC`, ruleset.padEnd(10), ended ? "ended" : "open ", onOneLine(title)].join("  ");
  });
  console.log(json ? JSON.stringify(fights, null, 2) : lines.join("\n") || "No fights are stored.");
}

async function renewRefereeLink(id: string, { publicUrl, port }: Settings, command: Command): Promise<void> {
  const { token, tokenHash } = newToken();
  await withStore(command, async ({ fights, seats }) => {
    const fight = await fights.find(id);
    const referee = fight && (await seats.of(fight.groupId)).find(({ role }) => role === "referee");
    if (!referee) command.error(`error: no fight "${onOneLine(id)}" is stored here; \`affray fights\` lists them`);
    await seats.setToken(referee.id, tokenHash);
  });
  console.log(pageLink(publicUrl ?? `http://127.0.0.1:${port}`, `fights/${id}`, { token }));
}

function withStore<T>(command: Command, use: (store: { fights: Fights; seats: Seats }) => Promise<T>): Promise<T> {
  const settings = command.opts<Settings>();
  if (!settings.databaseUrl) checkEmbeddedStore(settings, command);
  return withDatabase(command, ({ sql }) => use({ fights: new Fights(sql), seats: new Seats(sql) }));
}

/** Makes the embedded store if the folder has none. */
export async function withDatabase<T>(command: Command, use: (database: Database) => Promise<T>): Promise<T> {
  const settings = command.opts<Settings>();
  checkUrls(settings, command);
  const { openDatabase } = await import("../server.ts");
  const database = await openDatabase(settings);
  return use(database).finally(database.close);
}
