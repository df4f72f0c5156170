import { useTable } from "../fight/table.ts";
import { RequestButton } from "../ui/controls.tsx";
import { Empty } from "../ui/states.tsx";

const STATS_SHOWN = 3;

/** The characters that nobody has taken. A player may take several. */
export function Claims({ hasOne }: { hasOne: boolean }) {
  const { view, send } = useTable();
  if (view.phase === "ended") return null;
  const free = view.combatants.filter(({ player, seat, status }) => player && !seat && status !== "dead");

  return (
    <details class="fold card claims" open={!hasOne || (view.phase === "lobby" && free.length > 0)}>
      <summary>{hasOne ? "Play another character too" : "Pick your character"}</summary>
      <div class="stack">
        {free.map(({ id, name, stats = [] }) => (
          <RequestButton key={id} class="option" request={() => send({ type: "claim", combatant: id })}>
            <span>Play {name}</span>{" "}
            <small>
              {stats
                .slice(0, STATS_SHOWN)
                .map(({ label, value }) => `${label} ${value}`)
                .join(" · ")}
            </small>
          </RequestButton>
        ))}
        {free.length === 0 && <Empty>Every character is taken. The referee can free one, or bring your own.</Empty>}
      </div>
    </details>
  );
}
