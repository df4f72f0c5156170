import { type Encounter, LIMITS, type Line, type Result } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { sideClass, sidesOf } from "../combatant/sides.ts";
import { fightHref, navigate } from "../services/router.ts";
import { server } from "../services/server.ts";
import { createFight } from "../ui/hosting.tsx";
import { Icon } from "../ui/icon.tsx";
import { RequestButton } from "../ui/request-controls.tsx";

interface EncounterCardProps {
  encounter: Encounter;
  rules: string;
  /** The builder, opened on this encounter. */
  editHref: string;
  children?: ComponentChildren;
}

export function EncounterCard({ encounter, rules, editHref, children }: EncounterCardProps) {
  const title = encounter.title ?? "A fight";
  return (
    <li class="encounter card stack">
      <Counters lines={encounter.combatants} />
      <div>
        <h3>{title}</h3>
        <small>{rules}</small>
      </div>
      <div class="row">
        <RequestButton
          class="primary"
          label={`Play ${title}`}
          request={() => createFight(encounter)}
          onDone={({ id, credentials }) => navigate(fightHref(id, credentials))}
        >
          <Icon name="swords" /> Play
        </RequestButton>
        <RequestButton label={`Watch ${title}`} request={() => startAutoplay(encounter)} onDone={navigate}>
          <Icon name="eye" /> Watch
        </RequestButton>
        <a class="button quiet" href={editHref} aria-label={`Edit ${title}`}>
          Edit
        </a>
        {children}
      </div>
    </li>
  );
}

/** Starts a fight that waits for nobody, and gives the address at which to watch it. */
async function startAutoplay(encounter: Encounter): Promise<Result<string>> {
  // With no referee to reveal them, hidden combatants would never join in.
  const combatants = encounter.combatants.map(({ hidden, ...line }) => line);
  const created = await createFight({ ...encounter, combatants });
  if (!created.ok) return created;
  const { id, credentials } = created.value;
  for (const command of [{ type: "pace", waitFor: "nobody" }, { type: "start" }] as const) {
    const answer = await server(credentials.token).command(id, command);
    if (!answer.ok) return answer;
  }
  return { ok: true, value: fightHref(id, { token: credentials.spectator }) };
}

const MOST_COUNTERS = 12;
const MOST_IN_A_ROW = 4;

/** A counter for each combatant, by side. A count such as "2d6" is one counter with that text. */
function Counters({ lines }: { lines: Line[] }) {
  const sides = sidesOf(lines);
  return (
    <div class="counters" aria-hidden="true">
      {sides.map((side) => {
        const labels = lines.filter((line) => line.side === side).flatMap(counterLabelsOf);
        const spare = labels.length - (MOST_COUNTERS - 1);
        const shown = spare > 1 ? [...labels.slice(0, -spare), `+${spare}`] : labels;
        const perRow = Math.ceil(shown.length / Math.ceil(shown.length / MOST_IN_A_ROW));
        return (
          <div key={side} class={sideClass(sides, side)} style={{ "--per-row": perRow }}>
            {shown.map((label, index) => (
              <span key={index}>{label}</span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

function counterLabelsOf({ name, from, count = 1 }: Line): string[] {
  const [initial = "?"] = name ?? from ?? "";
  if (typeof count === "string") return [count];
  return Array.from({ length: Math.min(count, LIMITS.combatants) }, () => initial.toUpperCase());
}
