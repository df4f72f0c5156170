import postgres, { type Sql } from "postgres";

/** SQLSTATE classes: connection, read-only standby, rollback, out of resources, shutdown or cancel, and I/O. */
const TRANSIENT_STATE = /^(08|25006|40|53|57|58)/;
/** Node's network errors, and the client's own for a lost connection or a query that took too long. */
const LOST_CONNECTION = /^(E[A-Z]+|EAI_AGAIN|CONNECT\w+|CANCEL_UNANSWERED|\w+_TIMEOUT)$/;

const READ_ONLY_STATE = "25006";

/** The node listens, but has not been able to use its database yet. */
export class NotOpenError extends Error {
  constructor(readOnly: boolean) {
    super(`The server is waiting for its database, which is ${readOnly ? "read-only" : "not answering"}.`);
  }
}

/** Whether an error comes from the database being down or overloaded, and not from what it was asked. */
export function isOutage(error: unknown): error is Error & { code: string } {
  if (!(error instanceof Error && "code" in error && typeof error.code === "string")) return false;
  return (error instanceof postgres.PostgresError ? TRANSIENT_STATE : LOST_CONNECTION).test(error.code);
}

export function isReadOnly(error: unknown): boolean {
  return isOutage(error) && error.code === READ_ONLY_STATE;
}

/** Fails as a write would, on a standby or under `default_transaction_read_only`, but writes nothing. */
export async function assertWritable(sql: Sql): Promise<void> {
  const { count } = await sql`select where current_setting('transaction_read_only')::boolean`;
  if (count > 0) throw new postgres.PostgresError({ code: READ_ONLY_STATE, message: "it is read-only" });
}
