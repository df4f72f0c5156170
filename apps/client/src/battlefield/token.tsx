import { badgesOf } from "../combatant/badges.ts";
import { healthFraction, healthGrade, healthText } from "../combatant/health.ts";
import { LABEL_LINE, LABEL_OFFSET, type Placement, TOKEN_RADIUS } from "./layout.ts";
import { ariaLabelOf, shortened } from "./names.ts";

interface TokenProps {
  placement: Placement;
  scale: number;
  monogram: string;
  sideClass: string;
  selected: boolean;
  awaited: boolean;
  onPick: (() => void) | undefined;
}

const RING = TOKEN_RADIUS - 2;
const FACE = TOKEN_RADIUS - 6;

export function Token({ placement, scale, monogram, sideClass, selected, awaited, onPick }: TokenProps) {
  const { combatant, x, y, gone, isMount } = placement;
  const control = onPick && {
    role: "button" as const,
    tabindex: 0,
    "aria-pressed": selected,
    onClick: onPick,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPick();
    },
  };

  return (
    <g
      class={`token ${sideClass} ${combatant.status}${combatant.hidden ? " is-hidden" : ""}`}
      style={{
        transform: `translate(${x}px, ${y}px) scale(${gone || isMount ? scale * 0.6 : scale})`,
        opacity: gone ? 0.55 : 1,
      }}
    >
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a circle is not interactive of itself */}
      <circle class="token-halo" r={TOKEN_RADIUS + 3} role="img" aria-label={ariaLabelOf(combatant)} {...control} />
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in this group takes the focus */}
      <g aria-hidden="true">
        <circle class="token-track" r={RING} />
        <circle
          class={`token-health ${healthGrade(combatant)}`}
          r={RING}
          pathLength={100}
          stroke-dasharray={`${healthFraction(combatant) * 100} 100`}
        />
        <circle class="token-face" r={FACE} />
        <circle class="token-rim" r={FACE - 3} />
        <text class={monogram.length > 2 ? "token-monogram long" : "token-monogram"}>{monogram}</text>
        {combatant.status === "dead" && <path class="token-cross" d="M-17-17L17 17M17-17L-17 17" />}
        {badgesOf(combatant).length > 0 && <path class="token-badge" d="M-20-28l8 8-8 8-8-8z" />}
        {awaited && (
          <g transform="translate(20 -20)">
            <circle class="token-badge" r={9} />
            <path class="token-hourglass" d="M-3.5-5h7l-7 10h7z" />
          </g>
        )}
        <Label placement={placement} />
      </g>
    </g>
  );
}

function Label({ placement: { combatant, label } }: { placement: Placement }) {
  if (!label) return null;
  const { side, letters } = label;
  const lines = [
    { kind: "token-name", text: shortened(combatant.name, letters) },
    { kind: "token-state", text: healthText(combatant) },
    { kind: "token-badges", text: shortened(badgesOf(combatant).join(", "), letters + 2) },
  ].filter(({ text }) => text);
  const clear = LABEL_OFFSET;
  const height = lines.length * LABEL_LINE;
  const x = { left: -clear, right: clear, above: 0, below: 0 }[side];
  const top = { left: -height / 2, right: -height / 2, above: -clear - height, below: clear }[side];

  return (
    <g class={`token-label ${side}`}>
      {lines.map(({ kind, text }, index) => (
        <text key={kind} class={kind} x={x} y={top + (index + 0.5) * LABEL_LINE}>
          {text}
        </text>
      ))}
    </g>
  );
}
