import type { Encounter } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { readStored, writeStored } from "../services/storage.ts";

/** Sheets fit only their own ruleset, so switching rulesets sets the encounter aside, by the ruleset's id. */
interface StoredDraft {
  encounter: Encounter;
  setAside: Record<string, Encounter>;
}

export interface Draft {
  encounter: Encounter;
  /** Whether it differs from what the builder was opened on. */
  isEdited: boolean;
  /** Rises whenever the encounter is replaced whole, so that forms can use it as a `key` to reset. */
  version: number;
  change(changes: Partial<Encounter>): void;
  replace(encounter: Encounter): void;
  switchRules(ruleset: string): void;
  revert(): void;
  /** Once the encounter has been saved or played, a later visit need not restore the draft. */
  clearStored(): void;
}

/** The encounter being edited, which survives a reload. `source` names what it started from. */
export function useDraft(source: string, original: Encounter): Draft {
  const key = `draft.${source}`;
  const [stored, setStored] = useState(() => readStored<StoredDraft | null>(key) ?? undefined);
  const [version, setVersion] = useState(0);
  const { encounter, setAside } = stored ?? { encounter: original, setAside: {} };

  function update(changed: StoredDraft | undefined) {
    setStored(changed);
    writeStored(key, changed ?? null);
  }

  function replace(next: Encounter) {
    update({ encounter: next, setAside: { ...setAside, [encounter.ruleset]: encounter } });
    setVersion(version + 1);
  }

  return {
    encounter,
    isEdited: stored !== undefined,
    version,
    change: (changes) => update({ encounter: { ...encounter, ...changes }, setAside }),
    replace,
    switchRules(ruleset) {
      if (ruleset !== encounter.ruleset)
        replace({ combatants: [], ...setAside[ruleset], ruleset, title: encounter.title });
    },
    revert() {
      update(undefined);
      setVersion(version + 1);
    },
    clearStored: () => writeStored(key, null),
  };
}
