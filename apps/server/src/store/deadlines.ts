import type { Sql } from "postgres";

/** The fights that will go on by themselves. A row is written and removed with the entry that causes it. */
export class Deadlines {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The ids of fights that should have gone on by `time`, the longest overdue first. */
  async overdue(time: number, limit: number): Promise<string[]> {
    const rows = await this.#sql<{ id: string }[]>`
      select fight_id as id from deadlines where due_at <= ${time} order by due_at limit ${limit}`;
    return rows.map(({ id }) => id);
  }

  /** The ids of fights that have a deadline, and whose last entry claims to have been made after `time`. */
  async setAfter(time: number): Promise<string[]> {
    const rows = await this.#sql<{ id: string }[]>`
      select fight_id as id from deadlines
      where ${time} < (select at from entries where fight_id = deadlines.fight_id and seq = deadlines.seq)`;
    return rows.map(({ id }) => id);
  }

  /** Gives up on the deadline that entry `seq` set. */
  async drop(fightId: string, seq: number): Promise<void> {
    await this.#sql`delete from deadlines where fight_id = ${fightId} and seq = ${seq}`;
  }
}
