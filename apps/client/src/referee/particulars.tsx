import type { Combatant, Status } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Stats } from "../combatant/vitals.tsx";
import { useTable } from "../fight/table.ts";
import { Labelled } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useAttempt } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { ValueForm } from "./value-form.tsx";

const EditSheet = lazy(async () => (await import("../sheet/in-fight.tsx")).EditSheet);

const STATUSES: Status[] = ["fighting", "down", "dead", "fled", "yielded"];

/** One combatant's names and numbers, each of which can be changed. */
export function Particulars({ combatant }: { combatant: Combatant }) {
  const { send } = useTable();
  const { refusal, run } = useAttempt();
  const [editing, setEditing] = useState(false);
  const { id } = combatant;

  return (
    <>
      {combatant.notes?.map((note) => (
        <p key={note} class="warning">
          {note}
        </p>
      ))}
      <div class="columns particulars">
        <ValueForm
          label="Hit points"
          type="number"
          required
          value={combatant.hp}
          request={(text) => send({ type: "edit", combatant: id, hp: Number(text) })}
        />
        <Labelled label="State">
          <select
            value={combatant.status}
            onChange={({ currentTarget }) =>
              run(() => send({ type: "edit", combatant: id, status: STATUSES[currentTarget.selectedIndex] }))
            }
          >
            {STATUSES.map((status) => (
              <option key={status}>{status}</option>
            ))}
          </select>
        </Labelled>
        <RefusalNote refusal={refusal} />
        <ValueForm
          label="Name"
          required
          value={combatant.name}
          request={(name) => send({ type: "rename", combatant: id, name })}
        />
        <AliasForm combatant={combatant} />
        <ValueForm
          label="Side"
          required
          value={combatant.side}
          request={(side) => send({ type: "edit", combatant: id, side })}
        />
      </div>
      <Stats stats={combatant.stats} />
      <button type="button" class="small" onClick={() => setEditing(true)}>
        Edit the sheet
      </button>
      {editing && (
        <Dialog wide title={combatant.name} onClose={() => setEditing(false)}>
          <EditSheet combatant={combatant} onDone={() => setEditing(false)} />
        </Dialog>
      )}
    </>
  );
}

export function AliasForm({ combatant, inline }: { combatant: Combatant; inline?: boolean }) {
  const { send } = useTable();
  return (
    <ValueForm
      label={inline ? `False name for ${combatant.name}` : "False name"}
      placeholder={inline ? "A false name" : undefined}
      value={combatant.alias}
      request={(alias) => send({ type: "rename", combatant: combatant.id, alias: alias || null })}
    />
  );
}
