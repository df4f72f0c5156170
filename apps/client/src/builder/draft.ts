import type { Encounter } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { recall, store } from "../app/storage.ts";

/** Sheets mean nothing under other rules, so what was built under each ruleset is set aside, not thrown away. */
interface Work {
  encounter: Encounter;
  setAside: Record<string, Encounter>;
}

export interface Draft {
  encounter: Encounter;
  /** Whether it differs from what the builder was opened on. */
  touched: boolean;
  /** Rises whenever the encounter is replaced whole, so that forms can be drawn afresh. */
  edition: number;
  change(changes: Partial<Encounter>): void;
  replace(encounter: Encounter): void;
  switchRules(ruleset: string): void;
  revert(): void;
  /** The work has been saved or played, so a later visit need not bring it back. */
  settle(): void;
}

/** An encounter in the making, which outlasts a reload. `source` names what it started from. */
export function useDraft(source: string, original: Encounter): Draft {
  const key = `draft.${source}`;
  const [work, setWork] = useState(() => recall<Work | null>(key) ?? undefined);
  const [edition, setEdition] = useState(0);
  const { encounter, setAside } = work ?? { encounter: original, setAside: {} };

  function keep(changed: Work | undefined) {
    setWork(changed);
    store(key, changed ?? null);
  }

  function replace(next: Encounter) {
    keep({ encounter: next, setAside: { ...setAside, [encounter.ruleset]: encounter } });
    setEdition(edition + 1);
  }

  return {
    encounter,
    touched: work !== undefined,
    edition,
    change: (changes) => keep({ encounter: { ...encounter, ...changes }, setAside }),
    replace,
    switchRules(ruleset) {
      if (ruleset !== encounter.ruleset)
        replace({ combatants: [], ...setAside[ruleset], ruleset, title: encounter.title });
    },
    revert() {
      keep(undefined);
      setEdition(edition + 1);
    },
    settle: () => store(key, null),
  };
}
