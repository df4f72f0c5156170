import { PGlite } from "@electric-sql/pglite";

const SETTINGS = [
  // A recycled WAL file would keep its old text until it was written over.
  "wal_recycle=off",
  // Rewriting a table then puts no second copy of it in the WAL.
  "wal_level=minimal",
  "max_wal_senders=0",
  // Otherwise each checkpoint writes a new file, and panics if the disk is full.
  "max_active_replication_origins=0",
  // Lesser messages may quote what people typed.
  "log_min_messages=fatal",
  "log_line_prefix=",
];

/** Postgres's last words, or those of the WebAssembly runtime. */
const LAST_WORDS = /^(PANIC:|FATAL:|Aborted\()/;

/**
 * Starts PGlite. After a PANIC or FATAL it would loop for ever on this thread, where no timer or signal handler could
 * run. So `onCrash` is called from within the failing query, and must end the process.
 */
export function startEngine(dataDir: string, onCrash: (cause: string) => never): Promise<PGlite> {
  return PGlite.create(dataDir, {
    startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])],
    onStderr: (line) => LAST_WORDS.test(line) && onCrash(line.replace(/\s+/g, " ")),
  });
}
