import type { Combatant, Stat } from "@affray/protocol/client";
import { conditionText, healthGrade, healthShare, healthText } from "../field/words.ts";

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
    <dl class="ledger stats">
      {stats.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
