import type { Combatant, CommandOf, Status } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Stats } from "../combatant/vitals.tsx";
import { useFight } from "../session/fight-context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { RequestSelect } from "../ui/request-controls.tsx";
import { ValueForm } from "./value-form.tsx";

const EditSheet = lazy(async () => (await import("./sheet-dialogs.tsx")).EditSheet);

const STATUSES: Status[] = ["fighting", "down", "dead", "fled", "yielded"];

/** One combatant's names and numbers, each of which can be changed. */
export function CombatantDetails({ combatant }: { combatant: Combatant }) {
  const { send } = useFight();
  const [editing, setEditing] = useState(false);
  const { id } = combatant;
  const edit = (change: Pick<CommandOf<"edit">, "hp" | "status" | "side">) =>
    send({ type: "edit", combatant: id, ...change });

  return (
    <>
      {combatant.notes?.map((note) => (
        <p key={note} class="warning">
          {note}
        </p>
      ))}
      <div class="columns combatant-details">
        <ValueForm
          label="Hit points"
          type="number"
          required
          value={combatant.hp}
          request={(text) => edit({ hp: Number(text) })}
        />
        <RequestSelect
          label="State"
          value={combatant.status}
          options={STATUSES.map((id) => ({ id, label: id }))}
          request={(status) => edit({ status })}
        />
        <ValueForm
          label="Name"
          required
          value={combatant.name}
          request={(name) => send({ type: "rename", combatant: id, name })}
        />
        <AliasForm combatant={combatant} />
        <ValueForm label="Side" required value={combatant.side} request={(side) => edit({ side })} />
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
  const { send } = useFight();
  return (
    <ValueForm
      label={inline ? `False name for ${combatant.name}` : "False name"}
      placeholder={inline ? "Call it…" : undefined}
      value={combatant.alias}
      request={(alias) => send({ type: "rename", combatant: combatant.id, alias: alias || null })}
    />
  );
}
