import { isIPv6 } from "node:net";
import postgres, { type Sql } from "postgres";
import { StartupError } from "../../startup-error.ts";
import { onOneLine } from "../../util/text.ts";
import { assertWritable, isOutage } from "../outage.ts";
import type { Address } from "./pool.ts";

export interface Target {
  url: string;
  database: string | null;
  addresses: Address[];
}

/** Why a host is of no use. */
export interface Failure {
  address: Address;
  error: Error;
}

/** `SQL_ASCII` keeps whatever bytes it is given. Any other encoding would refuse some of what people type. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

/** PgBouncer gives all of its errors the code of a broken connection, so only their words tell these apart. */
const POOLER_REFUSAL = /authentication failed|no such (database|user)|does not exist|unsupported|not allowed|rejected/i;

/** Reads a URL and the certificates that it names. */
export function readTarget(given: string): Target {
  // The host is chosen here, since the client's own `read-write` takes a standby, and its `primary` a read-only primary.
  const url = given.replace(/(?<=[?&])target_session_attrs=[^&]*&?/, "");
  try {
    const { host, port, database } = postgres(url).options;
    return { url, database, addresses: host.map((host, index) => ({ host, port: Number(port[index]) })) };
  } catch (error) {
    throw new StartupError(`Cannot use DATABASE_URL (--database-url): ${reasonOf(error as Error)}.`);
  }
}

/** Throws unless the host can keep fights. */
export async function examine(sql: Sql): Promise<{ pooled: boolean }> {
  const rows = await sql`select pg_backend_pid() as pid, current_setting('server_encoding') as encoding`;
  const { pid, encoding } = rows[0] ?? {};
  if (!ENCODINGS.includes(encoding)) {
    throw new Error(`its encoding is ${encoding}, which cannot hold all text. Use a database with the encoding UTF8`);
  }
  await assertWritable(sql);
  // A pooler greets its clients with a process id of its own making.
  return { pooled: pid !== rows.state.pid };
}

/** Whether time may cure it, as it will not a wrong password or a mistyped name. */
export function mayPass({ error }: Failure): boolean {
  if (!isOutage(error) || error.code === "ENOTFOUND" || error.code === "EACCES") return false;
  return !(error.code === "08P01" && POOLER_REFUSAL.test(error.message));
}

/** One line, with no password. */
export function explain({ database }: Target, failures: Failure[]): string {
  const each = failures.map(({ address, error }) => `at ${nameOf(address)}: ${reasonOf(error)}`);
  return `Cannot use the database "${database}" ${each.join("; nor ")}.`;
}

export function nameOf({ host, port }: Address): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Node's error for a name whose addresses all refuse has only a code. */
function reasonOf({ message, code, name }: NodeJS.ErrnoException): string {
  return onOneLine(message || code || name).replace(/[.\s]+$/, "");
}
