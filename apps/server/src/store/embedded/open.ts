import { existsSync } from "node:fs";
import { access, constants, mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Logger } from "pino";
import postgres from "postgres";
import { StartupError } from "../../startup-error.ts";
import { Queue } from "../../util/queue.ts";
import { repeat } from "../../util/repeat.ts";
import { CLIENT_OPTIONS, type Database } from "../database.ts";
import { migrate } from "../migrate.ts";
import { EmbeddedDisk, freeBytes, MIB, RESERVE_BYTES } from "./disk.ts";
import { startEngine } from "./engine.ts";
import { lockFolder } from "./folder-lock.ts";
import { removeLeftovers } from "./leftovers.ts";
import { PrivateSocket } from "./private-socket.ts";
import { Upkeep } from "./upkeep.ts";

/** PGlite has one session, which must therefore never be replaced or joined by a second. */
const ONE_SESSION = { user: "postgres", database: "postgres", ssl: false, max: 1, max_lifetime: null };
const UPKEEP_MS = 2_000;

/** PGlite in a folder, behind a private socket, so that the same client and SQL serve it and a real Postgres. */
export async function openEmbedded(folder: string): Promise<Database> {
  const dataDir = resolve(folder, "postgres");
  const cannotUse = (cause: string) => `Cannot use the data folder ${resolve(folder)}: ${cause}.`;
  function unusable(error: Error): never {
    throw error instanceof StartupError ? error : new StartupError(cannotUse(error.message));
  }
  let reportCrash = (cause: string) => console.error(`error: ${cannotUse(cause)}`);

  await prepareFolder(folder, dataDir).catch(unusable);
  const unlock = await lockFolder(folder);
  const db = await startEngine(dataDir, (cause) => {
    reportCrash(cause);
    process.exit(1);
  }).catch(unusable);
  const privateSocket = new PrivateSocket(db);
  const sql = postgres({ ...CLIENT_OPTIONS, ...ONE_SESSION, socket: () => privateSocket.connect() });
  const disk = new EmbeddedDisk(sql, folder);
  const upkeepRuns = new Queue();
  let stopUpkeep: (() => void) | undefined;

  async function startUpkeep(logger: Logger): Promise<void> {
    const upkeep = new Upkeep(sql, disk, folder, logger);
    const logFailure = (error: unknown) => logger.error({ err: error }, "the embedded store's upkeep failed");
    await removeLeftovers(sql, dataDir).catch(logFailure);
    stopUpkeep = repeat(UPKEEP_MS, () => upkeepRuns.run(() => upkeep.run()), logFailure);
    await upkeepRuns.settled();
    reportCrash = (cause) => logger.fatal({ cause }, "the embedded store has crashed");
  }

  async function close(): Promise<void> {
    stopUpkeep?.();
    await upkeepRuns.settled();
    await sql.end({ timeout: 2 });
    await privateSocket.close();
    await db.close();
    await unlock();
  }

  await migrate(sql).catch(async (error: Error) => {
    await close();
    unusable(error);
  });
  return { sql, disk, startUpkeep, close };
}

/** PGlite would not say why it cannot write, and would leave a new store half made. */
async function prepareFolder(folder: string, dataDir: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(existsSync(dataDir) ? dataDir : folder, constants.W_OK);
  const [free, needed] = [freeBytes(folder), existsSync(join(dataDir, "PG_VERSION")) ? MIB : RESERVE_BYTES];
  if (free >= needed) return;
  throw new Error(`the disk is full (${Math.floor(free / MIB)} MiB free, and starting takes ${needed / MIB} MiB)`);
}
