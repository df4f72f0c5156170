import "./referee.css";
import { useState } from "preact/hooks";
import { combatantsOf, toggled } from "../combatant/lists.ts";
import { Aftermath } from "../fight/aftermath.tsx";
import { LiveField } from "../fight/live-field.tsx";
import { LiveLog } from "../fight/live-log.tsx";
import { FightMasthead } from "../fight/masthead.tsx";
import { useTable } from "../fight/table.ts";
import { isUndoable, type LogLine } from "../log/lines.ts";
import { Questions } from "../orders/questions.tsx";
import { Icon } from "../ui/icon.tsx";
import { AsPlayer } from "./as-player.tsx";
import { NextFightLink } from "./finish.tsx";
import { Inspector } from "./inspector.tsx";
import { Invitation } from "./links.tsx";
import { Roster } from "./roster.tsx";
import { RoundControls } from "./round-controls.tsx";
import { Toolbar } from "./toolbar.tsx";
import { RewindDialog } from "./undo.tsx";

export function RefereeScreen() {
  const { view, prompt } = useTable();
  const [asPlayer, setAsPlayer] = useState(false);
  const asked = prompt?.questions.some(({ seat }) => !seat);
  const called = asked || (view.waiting.referee && view.waiting.combatants.length === 0 && !view.decided);

  return (
    <>
      <FightMasthead called={called}>
        <button type="button" class="quiet small" aria-pressed={asPlayer} onClick={() => setAsPlayer(!asPlayer)}>
          <Icon name="eye" /> View as a player
        </button>
      </FightMasthead>
      {asPlayer ? <AsPlayer /> : <BehindTheScreen />}
    </>
  );
}

function BehindTheScreen() {
  const { view } = useTable();
  const [selection, select] = useState<string[]>([]);
  const [rewindTo, setRewindTo] = useState<LogLine>();
  const selected = combatantsOf(view, selection);
  const ids = selected.map(({ id }) => id);
  const open = view.phase !== "ended";

  const rewindButton = (line: LogLine) =>
    open &&
    canRewindTo(line) && (
      <button type="button" class="small" onClick={() => setRewindTo(line)}>
        <Icon name="undo" /> Rewind to before this
      </button>
    );

  return (
    <main class="referee">
      <Toolbar />
      <div class="desk stack">
        <Questions />
        {open && <RoundControls />}
        <Aftermath>
          <NextFightLink />
        </Aftermath>
        {open && <Roster selected={ids} onSelect={select} />}
      </div>
      <div class="centre stack">
        <LiveField selected={ids} onPick={open ? (id) => select(toggled(ids, id)) : undefined} />
      </div>
      <div class="margin stack">
        {open && selected.length > 0 && <Inspector selected={selected} onClose={() => select([])} />}
        {view.phase === "lobby" && selected.length === 0 && (
          <section class="card stack" aria-label="Invite your players">
            <h2>Invite your players</h2>
            <Invitation />
          </section>
        )}
        <LiveLog tools={rewindButton} />
      </div>
      {rewindTo && <RewindDialog line={rewindTo} onClose={() => setRewindTo(undefined)} />}
    </main>
  );
}

function canRewindTo({ seq, event, undone }: LogLine): boolean {
  return seq > 1 && !undone && isUndoable(event);
}
