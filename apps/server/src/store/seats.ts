import { LIMITS, type Role } from "@affray/protocol";
import type { ISql, Sql } from "postgres";
import { type Disk, UNWATCHED_DISK } from "./disk.ts";

/** A seat, or the invite link, which is kept like one. All spectators share one seat. */
export interface SeatRecord {
  id: string;
  role: Role | "invite";
  name: string;
  /** Null once revoked. */
  tokenHash: string | null;
}

export interface StoredSeat extends SeatRecord {
  /** Those of its last few tokens. They open nothing. */
  formerHashes: string[];
}

export function insertSeat(sql: ISql, groupId: string, { id, role, name, tokenHash }: SeatRecord) {
  return sql`
    insert into seats (id, group_id, role, name, token_hash)
    values (${id}, ${groupId}, ${role}, ${JSON.stringify(name)}, ${tokenHash})`;
}

/** Every change raises the group's `seats_version` in the same statement. */
export class Seats {
  readonly #sql: Sql;
  readonly #disk: Disk;

  constructor(sql: Sql, disk = UNWATCHED_DISK) {
    this.#sql = sql;
    this.#disk = disk;
  }

  async of(groupId: string): Promise<StoredSeat[]> {
    const rows = await this.#sql<StoredSeat[]>`
      select id, role, name, token_hash as "tokenHash", to_json(former_hashes) as "formerHashes"
      from seats where group_id = ${groupId} order by position`;
    return rows.map((row) => ({ ...row, name: JSON.parse(row.name) }));
  }

  async add(groupId: string, seat: SeatRecord): Promise<void> {
    this.#disk.assertRoom();
    await this.#sql`
      with added as (${insertSeat(this.#sql, groupId, seat)})
      update groups set seats_version = seats_version + 1 where id = ${groupId}`;
  }

  /** Whether any other seat, of any group, holds a token. */
  async isHeldByAnother(seatId: string, tokenHash: string): Promise<boolean> {
    return (await this.#sql`select from seats where token_hash = ${tokenHash} and id <> ${seatId}`).count > 0;
  }

  /** Replaces a seat's token, or with null revokes the seat. False if it was revoked already, which is for good. */
  async setToken(seatId: string, tokenHash: string | null): Promise<boolean> {
    const { count } = await this.#sql`
      with changed as (
        update seats set
          token_hash = ${tokenHash},
          former_hashes = (former_hashes || token_hash)[cardinality(former_hashes) + 2 - ${LIMITS.formerTokensPerSeat}:]
        where id = ${seatId} and token_hash is not null returning group_id
      )
      update groups set seats_version = seats_version + 1 where id = (select group_id from changed)`;
    return count > 0;
  }
}
