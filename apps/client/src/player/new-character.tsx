import { type Creature, LIMITS } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { useFight } from "../session/fight-context.ts";
import { withFightRuleset } from "../session/with-fight-ruleset.tsx";
import { Bestiary } from "../sheet/bestiary.tsx";
import { type BestiaryEntry, bestiaryEntryOf, overridesOf } from "../sheet/creatures.ts";
import { CreatureSheet } from "../sheet/line-editor.tsx";
import { withFieldTitles } from "../sheet/refusals.ts";
import { TextField } from "../sheet/scalar-fields.tsx";
import { Dialog, UnsavedWork } from "../ui/dialog.tsx";
import { RequestButton, RequestForm } from "../ui/request-controls.tsx";

/** The bestiary, any of whose entries joins the fight as it is, or with a name and a sheet of the player's own. */
export const NewCharacter = withFightRuleset<{ onDone?: () => void }>(({ ruleset, onDone }) => {
  const { seat, send } = useFight();
  const [edited, edit] = useState<Creature>();
  const join = async (character: Creature) => withFieldTitles(await send({ type: "join", character }), ruleset);

  function actions(entry?: BestiaryEntry) {
    const name = entry?.name ?? "a blank sheet";
    const character = entry ? { from: entry.id } : { sheet: {} };
    return (
      <>
        <RequestButton class="small" label={`Join as ${name}`} request={() => join(character)} onDone={onDone}>
          Join
        </RequestButton>
        <button type="button" class="quiet small" aria-label={`Edit ${name}`} onClick={() => edit(character)}>
          Edit
        </button>
      </>
    );
  }

  return (
    <>
      <Bestiary ruleset={ruleset} actions={actions} />
      {edited && (
        <Dialog wide title={bestiaryEntryOf(ruleset, edited)?.name ?? "A blank sheet"} onClose={() => edit(undefined)}>
          <RequestForm
            long
            submit="Join the fight"
            request={() => join(edited)}
            onDone={() => {
              edit(undefined);
              onDone?.();
            }}
          >
            {(edited.name || Object.keys(overridesOf(edited)).length > 0) && <UnsavedWork />}
            <TextField
              label="Name"
              schema={{ type: "string", maxLength: LIMITS.nameLength, default: seat.name }}
              value={edited.name}
              onChange={(name) => edit({ ...edited, name: name?.toString() })}
            />
            <CreatureSheet ruleset={ruleset} creature={edited} onChange={edit} />
          </RequestForm>
        </Dialog>
      )}
    </>
  );
});
