import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants, open, realpath } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { StartupError } from "../../startup-error.ts";

type Unlock = () => Promise<void>;

/** The BSDs' and macOS's flag to `open` for an exclusive lock. Node passes it on but has no name for it. */
const O_EXLOCK = 0x20;

/** Keeps a second process out of a folder. The operating system holds the lock, so a crash leaves none behind. */
export async function lockFolder(folder: string): Promise<Unlock> {
  const path = await realpath(folder);
  const name = `affray-${createHash("sha256").update(path).digest("hex")}`;
  try {
    if (process.platform === "linux") return await holdSocketName(`\0${name}`);
    if (process.platform === "win32") return await holdSocketName(`\\\\.\\pipe\\${name}`);
    const file = await open(join(path, "lock"), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
    return () => file.close();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EAGAIN") throw error;
    throw new StartupError(`The data folder ${path} is in use by another Affray. Stop that one, or pass --data.`);
  }
}

async function holdSocketName(name: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(name), "listening");
  return async () => {
    await once(server.close(), "close");
  };
}
