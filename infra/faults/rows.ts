import { type Audience, type Event, evolve, type View } from "@affray/protocol";
import { digestOf, digestOfView, type StoredRow } from "./history.ts";

/** A stored entry, with what folding its log tells about it. */
export interface Row extends Omit<StoredRow, Audience> {
  /** The entry before it in its fight. */
  parent: Row | undefined;
  /** When a failover lost it, if one did. */
  lostAt?: number;
  /** The digests of the entry as each audience should receive it. */
  digests: Record<Audience, string>;
  /** Those of the views after it, for a log's last entry and wherever they were asked for. */
  views?: Record<Audience, string>;
  narration: Event[];
  /** The fight that it names as the next. */
  next: string | undefined;
  /** The deadline that stood before this entry, and the one that it left standing. */
  dueBefore: number | null;
  dueAfter: number | null;
}

export function foldLog(log: StoredRow[], needsViews: (row: StoredRow) => boolean): Row[] {
  const views: Partial<Record<Audience, View>> = {};
  let parent: Row | undefined;
  return log.map((stored) => {
    const { referee, public: open, ...row } = stored;
    const events: Record<Audience, Event[]> = { referee: JSON.parse(referee), public: JSON.parse(open) };
    views.referee = events.referee.reduce(evolve, views.referee);
    views.public = events.public.reduce(evolve, views.public);
    parent = {
      ...row,
      parent,
      digests: forBoth((audience) => digestOf({ seq: row.seq, at: row.at, events: events[audience] })),
      views:
        stored === log.at(-1) || needsViews(stored) ? forBoth((audience) => digestOfView(views[audience])) : undefined,
      narration: events.referee.filter(({ type }) => type !== "changed"),
      next: views.referee?.next,
      dueBefore: parent?.dueAfter ?? null,
      dueAfter: views.referee?.dueAt ?? null,
    };
    return parent;
  });
}

function forBoth(digestFor: (audience: Audience) => string): Record<Audience, string> {
  return { referee: digestFor("referee"), public: digestFor("public") };
}

export function isDeadline({ seat, id }: Row): boolean {
  return seat === "server" && id.startsWith("due:");
}

export function nameOf({ seq, fight }: Pick<Row, "seq" | "fight">): string {
  return `entry ${seq} of fight ${fight}`;
}
