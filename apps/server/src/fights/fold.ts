import { type Audience, type Event, evolve, type View } from "@affray/protocol";
import type { Recorded } from "@affray/rules";
import { explainFailure, NO_SUCH_FIGHT, RequestError } from "../failures.ts";
import type { Services } from "../services.ts";
import type { StoredEntry } from "../store/entries.ts";
import type { Snapshot } from "../store/snapshots.ts";

/** The log is read in pages of this many entries, and a snapshot ends each full page. */
export const PAGE_ENTRIES = 64;

export function storedEntryOf({ events }: Recorded, seq: number, at: number): StoredEntry {
  return { seq, at, referee: JSON.stringify(events.referee), public: JSON.stringify(events.public) };
}

export function snapshotAfter(before: Snapshot | undefined, entry: StoredEntry): Snapshot {
  function viewOf(audience: Audience): View {
    const events: Event[] = JSON.parse(entry[audience]);
    const view = events.reduce<View | undefined>(evolve, before?.views[audience]);
    if (!view) throw new Error(`Entry ${entry.seq} opens a log but holds no view.`);
    return view;
  }
  return { seq: entry.seq, at: entry.at, views: { referee: viewOf("referee"), public: viewOf("public") } };
}

/** A fight as it stood after entry `seq`: one snapshot and less than a page, however long the log. */
export async function readSnapshot(services: Services, fightId: string, seq: number): Promise<Snapshot> {
  const { snapshots, entries } = services.store;
  let snapshot = await snapshots.latest(fightId, seq);
  while (snapshot?.seq !== seq) {
    const after = snapshot?.seq ?? 0;
    const page = await entries.between(fightId, after, Math.min(after + PAGE_ENTRIES, seq));
    snapshot = page.reduce<Snapshot | undefined>(snapshotAfter, snapshot);
    if (!snapshot || page.length === 0) throw new RequestError(NO_SUCH_FIGHT);
    await snapshotIfDue(services, fightId, snapshot);
  }
  return snapshot;
}

/** Never fails: a snapshot that is missing is made again by the next read that passes it. */
export async function snapshotIfDue({ store, logger }: Services, fightId: string, snapshot: Snapshot): Promise<void> {
  if (snapshot.seq % PAGE_ENTRIES !== 0) return;
  await store.snapshots.save(fightId, snapshot).catch((error) => explainFailure(error, logger));
}
