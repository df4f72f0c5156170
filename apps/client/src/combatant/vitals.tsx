import "./vitals.css";
import type { Combatant, Stat } from "@affray/protocol/client";
import { healthGrade, healthShare, healthText } from "./health.ts";
import { conditionText } from "./marks.ts";

export function HealthBar({ combatant }: { combatant: Combatant }) {
  return (
    <span class={`health ${healthGrade(combatant)}`} style={{ "--share": `${healthShare(combatant) * 100}%` }}>
      {healthText(combatant)}
    </span>
  );
}

export function Marks({ combatant: { tags, conditions } }: { combatant: Combatant }) {
  const marks = [...tags, ...conditions.map(conditionText)];
  if (marks.length === 0) return null;
  return (
    <span class="row marks">
      {marks.map((mark) => (
        <span key={mark} class="chip">
          {mark}
        </span>
      ))}
    </span>
  );
}

export function Stats({ stats = [] }: { stats: Stat[] | undefined }) {
  return (
    <dl class="ledger">
      {stats.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function statLine(stats: readonly Stat[], most = 5): string {
  return stats
    .slice(0, most)
    .map(({ label, value }) => `${label} ${value}`)
    .join(" · ");
}
