import type { Verdict } from "./check.ts";
import { type Chronicle, isDeadline, type Row } from "./chronicle.ts";
import { groupBy } from "./history.ts";

const BREACHES_SHOWN = 3;

export function describeVerdict(verdict: Verdict): string {
  return Object.entries(verdict)
    .flatMap(([property, breaches]) => [
      breaches.length === 0 ? `holds   ${property}` : `BROKEN  ${property} (${breaches.length})`,
      ...breaches.slice(0, BREACHES_SHOWN).map((breach) => `          ${breach}`),
    ])
    .join("\n");
}

/** What a run was made of, and how long things took. */
export function describeRun(chronicle: Chronicle): string {
  const { history, rows, screens, commands, endings } = chronicle;
  const faults = history.all("healed").flatMap((healed) => healed.faults);
  const resent = new Set(history.all("sent").flatMap(({ id, resent }) => (resent ? id : [])));
  const narrated = (type: string) => rows.filter((row) => narrates(row, type)).length;
  const answers = commands.filter(({ command }) => command.type === "answer");
  const lines = [
    ["faults", faults.length],
    ...[...groupBy(faults, (name) => name)].map(([name, all]) => [`  ${name}`, all.length]),
    ["fights, screens", `${endings.size}, ${screens.length}`],
    ["commands", commands.length],
    ["  accepted, refused", `${history.all("accepted").length}, ${history.all("refused").length}`],
    ["  sent more than once", resent.size],
    ["entries stored, received", `${rows.length}, ${history.all("received").length}`],
    ["  steps, deadlines, undos", `${narrated("began")}, ${rows.filter(isDeadline).length}, ${narrated("undone")}`],
    ["  answers to questions", answers.flatMap((answer) => chronicle.rowsOf(answer)).length],
    ["fault's end to agreement", spread(chronicle.recoveries().map(({ ms }) => ms))],
    ["step to last screen, no Redis", spread(deliveriesWithoutRedis(chronicle))],
  ];
  return lines.map(([label, figure]) => `${`${label}`.padEnd(34)}${figure}`).join("\n");
}

/** For each step that was resolved while Redis alone was at fault, the time until its table's last screen had it. */
function deliveriesWithoutRedis({ history, screens }: Chronicle): number[] {
  const outages = history.all("healed").filter(({ faults }) => faults.length === 1 && faults[0]?.startsWith("Redis"));
  const isInOutage = ({ at }: Row) => outages.some(({ since, time }) => since <= at && at <= time);
  return [...groupBy(screens, ({ group }) => group).values()].flatMap((table) =>
    (table[0]?.owed ?? []).flatMap((row, index) =>
      narrates(row, "began") && isInOutage(row)
        ? Math.max(...table.map(({ received }) => received[index]?.time ?? Infinity)) - row.at
        : [],
    ),
  );
}

function narrates({ narration }: Row, type: string): boolean {
  return narration.some((event) => event.type === type);
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  if (sorted.length === 0) return "not met";
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${sorted.length}`;
}
