import {
  type Combatant,
  type Creature,
  LIMITS,
  type Line,
  type Result,
  type RulesetDetail,
} from "@affray/protocol/client";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { DONE } from "../app/results.ts";
import { WithRuleset } from "../app/ruleset.tsx";
import { useTable } from "../fight/table.ts";
import { RequestButton } from "../ui/controls.tsx";
import { useAttempt } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { Bestiary } from "./bestiary.tsx";
import { beastOf } from "./creatures.ts";
import { OptionsForm, SheetForm } from "./forms.tsx";
import { CreatureSheet } from "./line-editor.tsx";
import { Lineup } from "./lineup.tsx";
import { inWords } from "./refusals.ts";
import { TextField } from "./scalars.tsx";
import { changesOf, type Fields } from "./schema.ts";

interface Closes {
  onDone: () => void;
}

function underTheRules<P extends Closes>(Form: FunctionComponent<P & { ruleset: RulesetDetail }>) {
  return (props: P) => (
    <WithRuleset id={useTable().view.ruleset}>{(ruleset) => <Form {...props} ruleset={ruleset} />}</WithRuleset>
  );
}

/** A long form, whose button and refusal stay in sight. */
function LongForm(
  props: Closes & { submit: string; request: () => Promise<Result<unknown>>; children: ComponentChildren },
) {
  const { busy, refusal, run } = useAttempt();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(props.request, props.onDone);
      }}
    >
      {props.children}
      <div class="sheet-foot">
        <RefusalNote refusal={refusal} />
        <button type="submit" class="primary" aria-busy={busy}>
          {props.submit}
        </button>
      </div>
    </form>
  );
}

/** Sends only the fields that were touched here, so that what the fight has changed meanwhile stays. */
function useEdit(stored: Fields | undefined, send: (changes: Fields) => Promise<Result<unknown>>) {
  const [before] = useState(stored ?? {});
  const [value, onChange] = useState(before);
  const changes = changesOf(before, value);
  const request = async (): Promise<Result<unknown>> => (Object.keys(changes).length > 0 ? send(changes) : DONE);
  return { value, onChange, request };
}

export const EditSheet = underTheRules<Closes & { combatant: Combatant }>(({ ruleset, combatant, onDone }) => {
  const { send } = useTable();
  const { request, ...form } = useEdit(combatant.sheet, async (sheet) =>
    inWords(await send({ type: "edit", combatant: combatant.id, sheet }), ruleset),
  );
  return (
    <LongForm submit="Save the sheet" request={request} onDone={onDone}>
      <SheetForm ruleset={ruleset} {...form} />
    </LongForm>
  );
});

export const ChangeOptions = underTheRules<Closes>(({ ruleset, onDone }) => {
  const { view, send } = useTable();
  const { request, ...form } = useEdit(view.options, async (options) =>
    inWords(await send({ type: "configure", options }), ruleset),
  );
  return (
    <LongForm submit="Save the options" request={request} onDone={onDone}>
      <OptionsForm ruleset={ruleset} {...form} />
    </LongForm>
  );
});

export const AddCombatants = underTheRules<Closes & { note: string }>(({ ruleset, note, onDone }) => {
  const { view, send } = useTable();
  const [lines, setLines] = useState<Line[]>([]);
  return (
    <>
      <Lineup ruleset={ruleset} lines={lines} present={view.combatants} onChange={setLines} />
      <div class="sheet-foot">
        <small>{note}</small>
        <RequestButton
          class="primary"
          disabled={lines.length === 0}
          request={async () => inWords(await send({ type: "add", combatants: lines }), ruleset, lines)}
          onDone={onDone}
        >
          Bring them in
        </RequestButton>
      </div>
    </>
  );
});

export const NewCharacter = underTheRules<Closes>(({ ruleset, onDone }) => {
  const { seat, send } = useTable();
  const [character, setCharacter] = useState<Creature>();
  if (!character) {
    return (
      <Bestiary
        ruleset={ruleset}
        actions={(beast) => (
          <button
            type="button"
            class="small"
            aria-label={`Choose ${beast?.name ?? "a blank sheet"}`}
            onClick={() => setCharacter(beast ? { from: beast.id } : { sheet: {} })}
          >
            Choose
          </button>
        )}
      />
    );
  }

  return (
    <LongForm
      submit="Join the fight"
      request={async () =>
        inWords(await send({ type: "join", character }), ruleset, [{ name: seat.name, ...character }])
      }
      onDone={onDone}
    >
      <p class="row spread">
        <b>{beastOf(ruleset, character)?.name ?? "A blank sheet"}</b>
        <button type="button" class="small" onClick={() => setCharacter(undefined)}>
          Choose another
        </button>
      </p>
      <TextField
        label="Name"
        schema={{ type: "string", maxLength: LIMITS.nameLength, default: seat.name }}
        value={character.name}
        onChange={(name) => setCharacter({ ...character, name: name?.toString() })}
      />
      <CreatureSheet ruleset={ruleset} creature={character} onChange={setCharacter} />
    </LongForm>
  );
});
