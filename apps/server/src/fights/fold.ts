import { type Audience, type Event, evolve, type View } from "@affray/protocol";
import type { Recorded, Views } from "@affray/rules";
import { explainFailure, LOG_REPLACED, RequestError } from "../failures.ts";
import type { Share } from "../limits/share.ts";
import type { Services } from "../services.ts";
import { type StoredEntry, sizeOf } from "../store/entries.ts";
import { digestAfter, type Mark } from "../store/mark.ts";
import type { Snapshot } from "../store/snapshots.ts";

/** The log is read in pages of at most this many entries, and a snapshot is saved as often. */
export const PAGE_ENTRIES = 64;
/** Or sooner, once the entries since the last one are this large: about twice a snapshot of the largest fight. */
export const SNAPSHOT_BYTES = 4 * 1024 * 1024;

export function storedEntryOf({ events }: Recorded, seq: number, at: number): StoredEntry {
  return { seq, at, referee: JSON.stringify(events.referee), public: JSON.stringify(events.public) };
}

export function entryAfter(before: Mark, recorded: Recorded, at: number): StoredEntry {
  const entry = storedEntryOf(recorded, before.seq + 1, at);
  return Object.assign(entry, { digest: digestAfter(before, entry) });
}

export function snapshotAfter(before: Snapshot | undefined, entry: StoredEntry): Snapshot {
  function viewOf(audience: Audience): View {
    const events: Event[] = JSON.parse(entry[audience]);
    const view = events.reduce<View | undefined>(evolve, before?.views[audience]);
    if (!view) throw new Error(`Entry ${entry.seq} opens a log but holds no view.`);
    return view;
  }
  return snapshotOf(before, entry, { referee: viewOf("referee"), public: viewOf("public") });
}

/** For a caller that has the views already. */
export function snapshotOf(before: Snapshot | undefined, entry: StoredEntry, views: Views): Snapshot {
  const earlier = !before || isDue(before) ? 0 : before.bytesSinceSaved;
  return { seq: entry.seq, at: entry.at, digest: entry.digest, views, bytesSinceSaved: earlier + sizeOf([entry]) };
}

function isDue({ seq, bytesSinceSaved }: Snapshot): boolean {
  return seq % PAGE_ENTRIES === 0 || bytesSinceSaved >= SNAPSHOT_BYTES;
}

/** The fight whose log is read, and who pays for that. */
export interface LogOwner {
  readonly id: string;
  readonly services: Services;
  readonly share: Share;
}

/** The next entries after `after`, in the group's turn: at least one, if the log has any and still has `known`. */
export async function readPage(
  fight: LogOwner,
  after: number,
  through: number,
  line: string,
  known: Mark | undefined,
): Promise<StoredEntry[]> {
  await fight.share.turn(line);
  const { entries } = fight.services.store;
  const page = await entries.between(fight.id, after, Math.min(after + PAGE_ENTRIES, through), known);
  fight.share.chargeBytes(sizeOf(page));
  return page;
}

/** A fight as it stood after entry `seq`: one snapshot and the few entries since, however long the log. */
export async function readSnapshot(fight: LogOwner, seq: number, line: string): Promise<Snapshot> {
  let snapshot = await readSaved(fight, seq, line);
  while (snapshot?.seq !== seq) {
    const page = await readPage(fight, snapshot?.seq ?? 0, seq, line, snapshot);
    if (page.length === 0) throw new RequestError(LOG_REPLACED);
    for (const entry of page) {
      snapshot = fight.share.measure(() => snapshotAfter(snapshot, entry));
      await saveIfDue(fight, snapshot, line);
    }
  }
  return snapshot;
}

async function readSaved(
  { id, services, share }: LogOwner,
  atMost: number,
  line: string,
): Promise<Snapshot | undefined> {
  await share.turn(line);
  const saved = await services.store.snapshots.latest(id, atMost);
  share.chargeBytes(saved?.views.length ?? 0);
  return saved && share.measure(() => ({ ...saved, views: JSON.parse(saved.views), bytesSinceSaved: 0 }));
}

/** Never fails: a snapshot that is missing is made again by the next read that passes it. */
export async function saveIfDue({ id, services, share }: LogOwner, snapshot: Snapshot, line: string): Promise<void> {
  if (!isDue(snapshot)) return;
  const views = await share.run(line, () => JSON.stringify(snapshot.views));
  share.chargeBytes(views.length);
  await services.store.snapshots
    .save(id, { ...snapshot, views })
    .catch((error) => explainFailure(error, services.logger));
}
