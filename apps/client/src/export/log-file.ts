import { type ExportQuery, exportFileName, type Result } from "@affray/protocol/client";
import { refused } from "../services/results.ts";
import { server } from "../services/server.ts";

/** A fight, and the token of the seat that reads it. */
export interface LogSource {
  id: string;
  title: string;
  token: string;
}

const URL_KEPT_MS = 60_000;

/** A plain link cannot do this, since the token travels in a header. */
export async function fetchLog({ id, token }: LogSource, query: ExportQuery): Promise<Result<Blob>> {
  const log = await server(token).exportLog(id, query);
  if (!log.ok) return log;
  try {
    return { ok: true, value: await new Response(log.value).blob() };
  } catch {
    return refused("unavailable", "The log was cut short on its way. Try again.");
  }
}

export async function downloadLog(source: LogSource, query: ExportQuery): Promise<Result<Blob>> {
  const log = await fetchLog(source, query);
  if (!log.ok) return log;
  const href = URL.createObjectURL(log.value);
  Object.assign(document.createElement("a"), { href, download: exportFileName(source.title, query) }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS);
  return log;
}
