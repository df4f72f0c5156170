import { type Encounter, LIMITS, type Line, type Result } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { host } from "../app/hosting.tsx";
import { fightHref, go } from "../app/router.ts";
import { server } from "../app/server.ts";
import { sideClass, sidesOf } from "../combatant/sides.ts";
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
      <Muster lines={encounter.combatants} />
      <div>
        <h3>{title}</h3>
        <small>{rules}</small>
      </div>
      <div class="row">
        <RequestButton
          class="primary"
          label={`Play ${title}`}
          request={() => host(encounter)}
          onDone={({ id, keys }) => go(fightHref(id, keys))}
        >
          <Icon name="swords" /> Play
        </RequestButton>
        <RequestButton label={`Watch ${title}`} request={() => playItself(encounter)} onDone={go}>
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
async function playItself(encounter: Encounter): Promise<Result<string>> {
  // With no referee to spring them, those in hiding would never join in.
  const combatants = encounter.combatants.map(({ hidden, ...line }) => line);
  const hosted = await host({ ...encounter, combatants });
  if (!hosted.ok) return hosted;
  const { id, keys } = hosted.value;
  for (const command of [{ type: "pace", waitFor: "nobody" }, { type: "start" }] as const) {
    const answer = await server(keys.token).command(id, command);
    if (!answer.ok) return answer;
  }
  return { ok: true, value: fightHref(id, { token: keys.spectator }) };
}

const MOST_COUNTERS = 12;
const MOST_ABREAST = 4;

/** The sides drawn up as counters. A number left to the dice is one counter, marked with them. */
function Muster({ lines }: { lines: Line[] }) {
  const sides = sidesOf(lines);
  return (
    <div class="muster" aria-hidden="true">
      {sides.map((side) => {
        const marks = lines.filter((line) => line.side === side).flatMap(marksOf);
        const spare = marks.length - (MOST_COUNTERS - 1);
        const shown = spare > 1 ? [...marks.slice(0, -spare), `+${spare}`] : marks;
        const abreast = Math.ceil(shown.length / Math.ceil(shown.length / MOST_ABREAST));
        return (
          <div key={side} class={sideClass(sides, side)} style={{ "--abreast": abreast }}>
            {shown.map((mark, index) => (
              <span key={index}>{mark}</span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

function marksOf({ name, from, count = 1 }: Line): string[] {
  const [initial = "?"] = name ?? from ?? "";
  if (typeof count === "string") return [count];
  return Array.from({ length: Math.min(count, LIMITS.combatants) }, () => initial.toUpperCase());
}
