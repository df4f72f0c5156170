import postgres, { type Options, type Sql, type TransactionSql } from "postgres";
import { CLIENT_OPTIONS } from "../database.ts";

/** One of the hosts that a URL names. The host may be the folder of a socket. */
export interface Address {
  host: string;
  port: number;
}

export interface Host extends Address {
  /** Whether a pooler such as PgBouncer stands between, which may give each transaction a different session. */
  pooled: boolean;
}

type PoolOptions = Options<Record<string, never>>;

export const TIME_LIMITS = { query_timeout: 5, cancel_timeout: 1 };

/** A node that is paused inside a transaction must not hold its locks against the others for long. */
const IDLE_IN_TRANSACTION_MS = 10_000;

const POOLED = {
  // The next session would not know the statement.
  prepare: false,
  // A pooler may take the session away at the first answer, while a second query is half sent.
  max_pipeline: 1,
  // PgBouncer has 20 sessions by default, and in session mode each connection keeps one. Three nodes leave two free.
  max: 6,
};

/** Postgres announces these when a session starts, and when they change. */
const READ_ONLY_SETTINGS = ["default_transaction_read_only", "in_hot_standby"];

/** Connections to one host. None is opened before the first query. */
export function createPool(url: string, { host, port, pooled }: Host, options: PoolOptions): Sql {
  const sql = postgres(url, {
    ...CLIENT_OPTIONS,
    host: [host],
    port: [port],
    connect_timeout: 5,
    backoff: () => 0.2,
    // A session may keep the setting that it began with. Starting afresh lets any one of them speak for all.
    onparameter(name): void {
      if (READ_ONLY_SETTINGS.includes(name)) void sql.close();
    },
    // A pooler refuses a connection that brings a setting which it does not know.
    connection: {
      application_name: "affray",
      ...(!pooled && { idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS }),
    },
    ...(pooled && POOLED),
    ...options,
  });
  return pooled ? limitEachTransaction(sql) : sql;
}

type Work = (transaction: TransactionSql) => unknown;

function limitEachTransaction(sql: Sql): Sql {
  const { begin } = sql;
  const limit = `set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`;
  return Object.assign(sql, {
    begin(...args: [Work] | [string, Work]) {
      const [mode, work] = args.length === 1 ? ["", ...args] : args;
      return begin(mode, async (transaction) => {
        await transaction.unsafe(limit);
        const result = work(transaction);
        return Array.isArray(result) ? Promise.all(result) : result;
      });
    },
  });
}
