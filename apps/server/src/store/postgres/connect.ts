import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Sql } from "postgres";
import { StartupError } from "../../startup-error.ts";
import { repeat } from "../../util/repeat.ts";
import type { Database } from "../database.ts";
import { migrate } from "../migrate.ts";
import { assertWritable, isReadOnly, NotOpenError } from "../outage.ts";
import { examine, explain, type Failure, mayPass, nameOf, readTarget, type Target } from "./hosts.ts";
import { createPool, type Host, TIME_LIMITS } from "./pool.ts";

const CHECK_EVERY_MS = 1_000;

/** With seconds to wait, a database that is away or read-only is no error yet: see `waitUntilOpen`. */
export async function connectToPostgres(url: string, waitSeconds = 0): Promise<Database> {
  const database = new PostgresDatabase(readTarget(url), waitSeconds);
  await database.tryToOpen(waitSeconds > 0);
  return database;
}

/** Keeps to the one host that can write, and moves when it no longer can. */
class PostgresDatabase implements Database {
  /** Stands for whichever pool is in use, so that it can be kept while pools come and go. */
  readonly sql = new Proxy((() => {}) as unknown as Sql, {
    apply: (_, self, args) => Reflect.apply(this.#pool, self, args),
    get: (_, key) => Reflect.get(this.#pool, key),
  });

  readonly #target: Target;
  readonly #waitSeconds: number;
  /** The connections that examine or migrate, which must not hold up an exit. */
  readonly #errands = new Set<Sql>();
  #current: { host: Host; pool: Sql } | undefined;
  /** Why each host was of no use, when they were last tried. */
  #failures: Failure[] = [];
  #reported: string | undefined;
  #stopChecks: (() => void) | undefined;
  #closed = false;

  constructor(target: Target, waitSeconds: number) {
    this.#target = target;
    this.#waitSeconds = waitSeconds;
  }

  async tryToOpen(mayWait: boolean): Promise<void> {
    const host = await this.#findHost();
    if (host) {
      try {
        // With no time limit, since a migration may take longer than any other query is allowed.
        await this.#errand(createPool(this.#target.url, host, { max: 1 }), migrate);
        return this.#use(host);
      } catch (error) {
        if (error instanceof StartupError) throw error;
        this.#failures = [{ address: host, error: error as Error }];
      }
    }
    if (!(mayWait && this.#failures.every(mayPass))) throw new StartupError(this.#explanation);
  }

  async waitUntilOpen(logger: Logger): Promise<void> {
    const deadline = performance.now() + this.#waitSeconds * 1000;
    while (!this.#current) {
      this.#report(logger, `not ready: waiting up to ${this.#waitSeconds} s for the database`);
      await sleep(CHECK_EVERY_MS, undefined, { ref: false });
      await this.tryToOpen(true);
      if (!this.#current && performance.now() > deadline) {
        throw new StartupError(`${this.#explanation} Gave up after ${this.#waitSeconds} s (--database-wait).`);
      }
    }
    const logFailure = (err: unknown) => logger.error({ err }, "could not check the database");
    this.#stopChecks = repeat(CHECK_EVERY_MS, () => this.#check(logger), logFailure);
  }

  readonly close = async (): Promise<void> => {
    this.#closed = true;
    this.#stopChecks?.();
    const errands = [...this.#errands].map((sql) => sql.end({ timeout: 0 }));
    await Promise.all([...errands, this.#current?.pool.end({ timeout: 2 })]);
  };

  get #pool(): Sql {
    if (!this.#current) throw new NotOpenError(this.#failures.some(({ error }) => isReadOnly(error)));
    return this.#current.pool;
  }

  get #explanation(): string {
    return explain(this.#target, this.#failures);
  }

  async #check(logger: Logger): Promise<void> {
    try {
      await assertWritable(this.#pool);
      this.#failures = [];
    } catch (error) {
      const host = await this.#findHost();
      const was = this.#current?.host;
      // After a mere outage the pool reconnects by itself, and if it was only busy, its work must not be cut short.
      const moved = host && was && (nameOf(host) !== nameOf(was) || host.pooled !== was.pooled);
      if (host && (moved || isReadOnly(error))) this.#use(host);
    }
    this.#report(logger, "not ready: cannot write to the database");
  }

  /** The first host that can write, trying the one in use before the others. */
  async #findHost(): Promise<Host | undefined> {
    const { url, addresses } = this.#target;
    const inUse = this.#current && nameOf(this.#current.host);
    const failures: Failure[] = [];
    for (const address of addresses.toSorted((a, b) => Number(nameOf(b) === inUse) - Number(nameOf(a) === inUse))) {
      try {
        // What suits a pooler suits any host.
        const sql = createPool(url, { ...address, pooled: true }, TIME_LIMITS);
        const { pooled } = await this.#errand(sql, examine);
        this.#failures = [];
        return { ...address, pooled };
      } catch (error) {
        failures.push({ address, error: error as Error });
      }
    }
    this.#failures = failures;
    return undefined;
  }

  async #errand<T>(sql: Sql, run: (sql: Sql) => Promise<T>): Promise<T> {
    if (this.#closed) await sql.end();
    this.#errands.add(sql);
    try {
      return await run(sql);
    } finally {
      await sql.end({ timeout: 1 });
      this.#errands.delete(sql);
    }
  }

  #use(host: Host): void {
    if (this.#closed) return;
    void this.#current?.pool.end({ timeout: 2 });
    this.#current = { host, pool: createPool(this.#target.url, host, TIME_LIMITS) };
  }

  /** Logs how things stand, if that has changed. */
  #report(logger: Logger, unready: string): void {
    const host = this.#failures.length === 0 ? this.#current?.host : undefined;
    const state = host ? nameOf(host) : this.#explanation;
    if (state === this.#reported || this.#closed) return;
    this.#reported = state;
    if (host) logger.info({ host: state, pooled: host.pooled }, "connected to Postgres");
    else logger.warn({ reason: state }, unready);
  }
}
