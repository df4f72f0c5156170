import type { Event, Point } from "@affray/protocol/client";
import { distance, type Layout, type Placement, TOKEN_RADIUS, toward } from "./layout.ts";

function placementOf({ placements }: Layout, id: string | undefined): Placement | undefined {
  return placements.find(({ combatant }) => combatant.id === id);
}

interface ArrowProps {
  from: Point;
  to: Point;
  scale: number;
  class: string;
  /** Stops halfway, where it meets the opposite arrow. */
  mutual?: boolean;
}

/** From rim to rim, with a head at the far end. Between tokens that touch, only the head is left. */
function Arrow({ from, to, scale, class: kind, mutual }: ArrowProps) {
  const rim = (TOKEN_RADIUS + 2) * scale;
  const half = distance(from, to) / 2;
  const tip = toward(to, from, mutual ? half + scale : Math.min(rim, half - 4 * scale));
  const tail = toward(from, to, rim * 0.8);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class={`arrow ${kind}`} stroke-width={2 * scale}>
      <line x1={tail.x} y1={tail.y} x2={tip.x} y2={tip.y} />
      <path d="M2 0l-11 5 2.5-5-2.5-5z" transform={`translate(${tip.x} ${tip.y}) rotate(${degrees}) scale(${scale})`} />
    </g>
  );
}

/** Who is fighting, shooting at, holding or riding whom. */
export function Engagements({ layout, sideClassOf }: { layout: Layout; sideClassOf: (side: string) => string }) {
  return (
    <g>
      {layout.placements.flatMap((from) =>
        from.combatant.links.map(({ to: id, kind }) => {
          const to = placementOf(layout, id);
          if (!to || from.combatant.status !== "fighting" || (kind === "rides" && to.isMount)) return null;
          const mutual = to.combatant.links.some((link) => link.to === from.combatant.id && link.kind === kind);
          const look = `${kind} ${sideClassOf(from.combatant.side)}`;
          return (
            <Arrow
              key={`${from.combatant.id} ${id} ${kind}`}
              from={from}
              to={to}
              scale={layout.scale}
              class={look}
              mutual={mutual}
            />
          );
        }),
      )}
    </g>
  );
}

/** The event that is being played out: who rolls against whom, or who is hurt and by how much. */
export function EventHighlight({ layout, event }: { layout: Layout; event: Event }) {
  const { scale } = layout;
  const hurt = event.type === "wounded" || event.type === "healed" ? event : undefined;
  const actor = placementOf(layout, "by" in event ? event.by : undefined);
  const targetId = "target" in event ? event.target : undefined;
  const subject = placementOf(layout, "combatant" in event ? event.combatant : targetId);
  const sign = event.type === "healed" ? "+" : "−";
  return (
    <g class="highlight">
      {actor && <circle class="highlight-actor" cx={actor.x} cy={actor.y} r={(TOKEN_RADIUS + 4) * scale} />}
      {actor && subject && actor !== subject && <Arrow from={actor} to={subject} scale={scale * 1.5} class="blow" />}
      {subject && hurt && hurt.amount !== 0 && (
        <g transform={`translate(${subject.x} ${subject.y}) scale(${scale})`}>
          <text class={`highlight-amount ${event.type}`}>{hurt.amount ? sign + hurt.amount : "✶"}</text>
        </g>
      )}
    </g>
  );
}
