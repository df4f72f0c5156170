/** The disk under a database. Whatever makes the database larger asks it first. */
export interface Disk {
  /** Throws a `DiskFullError` unless a write of a few rows may be made. */
  assertRoom(): void;
  /** Runs a write of about that many bytes, or rejects with a `DiskFullError`. */
  withRoom<T>(bytes: number, write: () => Promise<T>): Promise<T>;
  /** Deleting takes room too, for a moment. It may use what is kept back from other writes. */
  makeRoomToDelete(fightId: string): Promise<void>;
}

/** A Postgres server looks after its own disk. */
export const UNWATCHED_DISK: Disk = {
  assertRoom() {},
  withRoom: (_, write) => write(),
  makeRoomToDelete: async () => {},
};

export class DiskFullError extends Error {
  constructor() {
    super("the disk is full");
  }
}

/** The SQLSTATE with which Postgres itself says so. */
export const DISK_FULL_STATE = "53100";
