import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import postgres from "postgres";
import { StartupError } from "../startup-error.ts";
import { CLIENT_OPTIONS, type Database } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";
import { migrate } from "./migrate.ts";

/** PGlite has one session, which must therefore never be replaced or joined by a second. */
const ONE_SESSION = { user: "postgres", database: "postgres", ssl: false, max: 1, max_lifetime: null };

/** PGlite in a folder, behind a private socket, so that the same client and SQL serve it and a real Postgres. */
export async function openEmbedded(folder: string): Promise<Database> {
  function unusable(error: Error): never {
    throw new StartupError(`Cannot use the data folder ${resolve(folder)}: ${error.message}.`);
  }
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(unusable);
  const unlock = await lockFolder(folder);
  const db = await PGlite.create(resolve(folder, "postgres")).catch(unusable);
  const privateSocket = new PrivateSocket(db);
  const sql = postgres({ ...CLIENT_OPTIONS, ...ONE_SESSION, socket: () => privateSocket.connect() });

  async function close(): Promise<void> {
    await sql.end({ timeout: 2 });
    await privateSocket.close();
    await db.close();
    await unlock();
  }

  await migrate(sql).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { sql, close };
}

/** A socket to PGlite whose path exists only while connecting, so that a crash leaves nothing behind. */
class PrivateSocket {
  readonly #db: PGlite;
  #listener: PGLiteSocketServer | undefined;

  constructor(db: PGlite) {
    this.#db = db;
  }

  async connect(): Promise<postgres.SocketLike> {
    await this.close();
    // Not in the data folder: a socket's path is silently cut short at about 100 bytes.
    const folder = await mkdtemp(join(tmpdir(), "affray-"));
    const path = process.platform === "win32" ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, "db");
    try {
      this.#listener = new PGLiteSocketServer({ db: this.#db, path });
      await this.#listener.start();
      const socket = connect(path);
      await once(socket, "connect");
      // A socket fits, but TypeScript cannot match the overloads of its `end`.
      return socket as postgres.SocketLike;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async close(): Promise<void> {
    await this.#listener?.stop();
  }
}
