import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CHUNK_BYTES = 256 * 1024;
/** So that a node with no writable folder can take all but the largest files. It is outside the heap. */
const IN_MEMORY_BYTES = 32 * 2 ** 20;

/** Bytes that can be read more than once. */
export interface Rereadable {
  read(): AsyncGenerator<Uint8Array>;
  close(): Promise<void>;
}

/** Keeps a stream: its start in memory, and any more on disk. */
export async function spool(chunks: AsyncIterable<Uint8Array>): Promise<Rereadable> {
  // The system gives it memory only as it is written to.
  const start = Buffer.allocUnsafeSlow(IN_MEMORY_BYTES);
  let length = 0;
  let rest: FileHandle | undefined;
  try {
    for await (const chunk of chunks) {
      if (rest || length + chunk.length > start.length) {
        rest ??= await openNamelessFile();
        await rest.appendFile(chunk);
      } else {
        start.set(chunk, length);
        length += chunk.length;
      }
    }
  } catch (error) {
    await rest?.close();
    throw error;
  }
  return {
    async *read() {
      for (let at = 0; at < length; at += CHUNK_BYTES) yield start.subarray(at, Math.min(at + CHUNK_BYTES, length));
      if (rest) yield* chunksOf(rest);
    },
    close: async () => rest?.close(),
  };
}

export async function openRereadable(path: string): Promise<Rereadable> {
  const file = await open(path);
  return { read: () => chunksOf(file), close: () => file.close() };
}

/** Not even a crash leaves it behind. */
async function openNamelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `affray-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

/** Unlike a stream, a reader that stops early leaves the file open. */
async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(CHUNK_BYTES), position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
