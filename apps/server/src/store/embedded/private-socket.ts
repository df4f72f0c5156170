import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import type postgres from "postgres";

/** A socket to PGlite whose path exists only while connecting, so that a crash leaves nothing behind. */
export class PrivateSocket {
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
