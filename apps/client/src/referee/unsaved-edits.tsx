import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { FightContext, useFight } from "../session/fight-context.ts";
import { Edits, EditsContext, useEdits } from "./edits.ts";

/** Makes whatever its children send wait for the edits that were typed before it. */
export function AfterEdits({ children }: { children: ComponentChildren }) {
  const fight = useFight();
  const edits = useMemo(() => new Edits(fight.fight, fight.send), [fight.fight, fight.send]);
  return (
    <EditsContext.Provider value={edits}>
      <FightContext.Provider value={{ ...fight, send: edits.sendAfter }}>{children}</FightContext.Provider>
    </EditsContext.Provider>
  );
}

/** The edits that hold everything up, whose own fields may have gone with a selection or a dialog. */
export function RefusedEdits() {
  const edits = useEdits();
  return (
    <>
      {[...edits.unsaved.value].map(
        ([field, { name, refusal }]) =>
          refusal && (
            <div key={field} class="warning row spread" role="status">
              “{name}” was not saved. {refusal.message}
              <button type="button" class="small" aria-label={`Discard ${name}`} onClick={() => edits.discard(field)}>
                Discard
              </button>
            </div>
          ),
      )}
    </>
  );
}
