import "./player.css";
import { useState } from "preact/hooks";
import { combatantsOf, namesOf } from "../combatant/lists.ts";
import { HealthBar, Marks, Stats } from "../combatant/vitals.tsx";
import { Aftermath } from "../fight/aftermath.tsx";
import { LiveField } from "../fight/live-field.tsx";
import { LiveLog } from "../fight/live-log.tsx";
import { FightMasthead } from "../fight/masthead.tsx";
import { RealDiceSwitch } from "../fight/policy.tsx";
import { useTable } from "../fight/table.ts";
import { Questions } from "../orders/questions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Character } from "./character.tsx";
import { Claims } from "./claims.tsx";
import { SeatMenu } from "./seat-menu.tsx";

export function PlayerScreen() {
  const { view, seat, prompt } = useTable();
  const [menuOpen, setMenuOpen] = useState(false);
  const [lookingAt, lookAt] = useState<string>();
  const own = view.combatants.filter((combatant) => combatant.seat?.id === seat.id);
  const awaited = own.filter(({ id }) => view.waiting.combatants.includes(id));
  const asked = (prompt?.questions.length ?? 0) > 0;
  const called = asked || (awaited.length > 0 && view.phase === "orders");

  return (
    <>
      <FightMasthead called={called}>
        <button type="button" class="quiet square" aria-label="Your seat" onClick={() => setMenuOpen(true)}>
          <Icon name="menu" />
        </button>
      </FightMasthead>
      <main class="player">
        <p class="call" role="status" data-called={called}>
          {asked && "The table is waiting for your answer"}
          {called && !asked && `The table is waiting for you: ${namesOf(awaited)}`}
          {!called && `${seat.name}, ${own.length > 0 ? `playing ${namesOf(own)}` : "pick your character below"}`}
        </p>
        <LiveField selected={own.map(({ id }) => id)} onPick={lookAt} />
        <div class="desk stack">
          <Questions />
          <Aftermath />
          {own.map((combatant) => (
            <Character key={combatant.id} combatant={combatant} />
          ))}
          <Claims hasOne={own.some(({ status }) => status !== "dead")} />
          {view.phase !== "ended" && <RealDiceSwitch />}
        </div>
        <LiveLog />
      </main>
      {menuOpen && <SeatMenu onClose={() => setMenuOpen(false)} />}
      {lookingAt && <Glance id={lookingAt} onClose={() => lookAt(undefined)} />}
    </>
  );
}

/** All that the table knows of one combatant. */
function Glance({ id, onClose }: { id: string; onClose: () => void }) {
  const [combatant] = combatantsOf(useTable().view, [id]);
  if (!combatant) return null;
  return (
    <Dialog title={combatant.name} onClose={onClose}>
      <p class="row spread">
        {combatant.seat ? `Played by ${combatant.seat.name}` : `Side: ${combatant.side}`}
        <HealthBar combatant={combatant} />
      </p>
      <Marks combatant={combatant} />
      <Stats stats={combatant.stats} />
    </Dialog>
  );
}
