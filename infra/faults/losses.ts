import { groupBy } from "./history.ts";
import type { HistoryIndex } from "./history-index.ts";

/** What failovers really lost, by the old primaries' own rows. The checks excuse this and nothing else. */
export function lossesIn({ history, lost, commands }: HistoryIndex) {
  const rows = history.all("failedOver").flatMap(({ lost }) => lost);
  const entries = groupBy(lost, ({ id }) => id);
  const refusals = new Set(rows.flatMap(({ id, seq }) => (seq < 0 ? id : [])));
  const fights = new Set(lost.flatMap(({ fight, seq }) => (seq === 1 ? fight : [])));

  // An ended fight stores no refusals, so its lost ending stands for those given to commands sent before the failover.
  const endedUntil = new Map(lost.flatMap(({ fight, next, lostAt = 0 }) => (next ? [[fight, lostAt] as const] : [])));
  const notNow = new Set(history.all("refused").flatMap(({ id, code }) => (code === "not_now" ? id : [])));
  const resent = new Set(history.all("sent").flatMap(({ id, resent }) => (resent ? id : [])));
  for (const { id, fight, time } of commands) {
    if (notNow.has(id) && resent.has(id) && time < (endedUntil.get(fight) ?? 0)) refusals.add(id);
  }

  return {
    hasEntry: (id: string, seq: number) => entries.get(id)?.some((row) => row.seq === seq) ?? false,
    hasRefusal: (id: string) => refusals.has(id),
    /** With its answer lost, nothing bars a copy of the command that was held up. */
    hasAnswer: (id: string) => entries.has(id) || refusals.has(id),
    hasFight: (fight: string) => fights.has(fight),
  };
}

export type Losses = ReturnType<typeof lossesIn>;
