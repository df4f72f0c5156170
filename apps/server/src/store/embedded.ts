import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import postgres from "postgres";
import { StartupError } from "../startup-error.ts";
import { CLIENT_OPTIONS, type Database } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";
import { migrate } from "./migrate.ts";

/** PGlite in a folder, behind a private socket, so that the same client and SQL serve it and a real Postgres. */
export async function openEmbedded(folder: string): Promise<Database> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`Cannot use the data folder ${resolve(folder)}: ${error.message}.`);
  });
  const unlock = await lockFolder(folder);
  const db = await PGlite.create(resolve(folder, "postgres"));

  // Not in the data folder: a socket's path is silently cut short at about 100 bytes.
  const socketFolder = await mkdtemp(join(tmpdir(), "affray-"));
  const path = process.platform === "win32" ? `\\\\.\\pipe\\${basename(socketFolder)}` : join(socketFolder, "db");
  const listener = new PGLiteSocketServer({ db, path });
  await listener.start();

  // PGlite has one session, which must therefore never be replaced or joined by a second.
  const session = { path, user: "postgres", database: "postgres", ssl: false, max: 1, max_lifetime: null };
  const sql = postgres({ ...CLIENT_OPTIONS, ...session });

  async function close(): Promise<void> {
    await sql.end({ timeout: 2 });
    await listener.stop();
    await db.close();
    await rm(socketFolder, { recursive: true, force: true });
    await unlock();
  }

  await migrate(sql).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { sql, close };
}
