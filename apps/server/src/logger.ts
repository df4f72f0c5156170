import { type LevelWithSilent, type Logger, pino } from "pino";

/** JSON lines on stderr. Libraries log requests and URLs under these names, and either may hold a token. */
export function createLogger(level: LevelWithSilent): Logger {
  return pino({ level, redact: { paths: ["req", "path", "url"], remove: true } }, process.stderr);
}
