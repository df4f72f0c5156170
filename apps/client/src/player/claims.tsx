import { useState } from "preact/hooks";
import { useTable } from "../fight/table.ts";
import { RequestButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Empty } from "../ui/states.tsx";

const NewCharacter = lazy(async () => (await import("../sheet/in-fight.tsx")).NewCharacter);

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
        <Newcomer />
      </div>
    </details>
  );
}

function Newcomer() {
  const { send } = useTable();
  const [writing, setWriting] = useState(false);
  return (
    <div class="columns">
      <RequestButton class="option" request={() => send({ type: "join", character: { sheet: {} } })}>
        <span>Join as a newcomer</span> <small>An average sheet, for the referee to fill in.</small>
      </RequestButton>
      <button type="button" class="option" onClick={() => setWriting(true)}>
        <span>Bring a character</span> <small>From the bestiary, or from your own sheet.</small>
      </button>
      {writing && (
        <Dialog wide title="Your character" onClose={() => setWriting(false)}>
          <NewCharacter onDone={() => setWriting(false)} />
        </Dialog>
      )}
    </div>
  );
}
