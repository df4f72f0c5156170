import postgres from "postgres";

/** SQLSTATE classes: connection, read-only standby, rollback, out of resources, shutdown or cancel, and I/O. */
const TRANSIENT_STATE = /^(08|25006|40|53|57|58)/;
/** Node's network errors, and the client's own for a lost connection or a query that took too long. */
const LOST_CONNECTION = /^(E[A-Z]+|EAI_AGAIN|CONNECT\w+|CANCEL_UNANSWERED|\w+_TIMEOUT)$/;

/** Whether an error comes from the database being down or overloaded, and not from what it was asked. */
export function isOutage(error: unknown): error is Error & { code: string } {
  if (!(error instanceof Error && "code" in error && typeof error.code === "string")) return false;
  return (error instanceof postgres.PostgresError ? TRANSIENT_STATE : LOST_CONNECTION).test(error.code);
}
