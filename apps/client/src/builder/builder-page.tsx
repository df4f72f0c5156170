import type { Encounter, Result, RulesetDetail, RulesetSummary } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { HostKey, host } from "../app/hosting.tsx";
import { refused } from "../app/results.ts";
import { fightHref, go } from "../app/router.ts";
import { WithRuleset } from "../app/ruleset.tsx";
import { savedEncounters, saveEncounter } from "../app/saved-encounters.ts";
import { server } from "../app/server.ts";
import { recall, store } from "../app/storage.ts";
import { inWords } from "../sheet/refusals.ts";
import { same } from "../sheet/schema.ts";
import { Fetched } from "../ui/fetched.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { EncounterFile } from "./encounter-file.tsx";
import { TitleField, tidied, Workshop } from "./workshop.tsx";

interface Start {
  rulesets: RulesetSummary[];
  original: Encounter;
}

/** `#/new` starts from nothing, `#/new?saved=TITLE` from a saved encounter, and `#/new?example=ID` from an example. */
export function BuilderPage({ params }: { params: URLSearchParams }) {
  const source = params.toString();
  return (
    <Page title="Prepare a fight">
      <Fetched key={source} load={() => startFrom(params)}>
        {(start) => <Builder source={source} {...start} />}
      </Fetched>
    </Page>
  );
}

async function startFrom(params: URLSearchParams): Promise<Result<Start>> {
  const [rulesets, examples] = await Promise.all([server().rulesets(), params.has("example") && server().examples()]);
  if (!rulesets.ok) return rulesets;
  if (examples && !examples.ok) return examples;
  const usual = rulesets.value.find(({ id }) => id === recall("ruleset")) ?? rulesets.value[0];
  const example = examples ? examples.value.find(({ id }) => id === params.get("example"))?.encounter : undefined;
  const saved = savedEncounters().find(({ title }) => title === params.get("saved"));
  if (!example && !saved && (params.has("example") || params.has("saved")))
    return refused("not_found", "There is no such example, nor such an encounter saved in this browser.");
  const original = example ?? saved ?? { ruleset: usual?.id ?? "", combatants: [] };
  return { ok: true, value: { rulesets: rulesets.value, original } };
}

function Builder({ source, rulesets, original }: Start & { source: string }) {
  const draft = useDraft(source, original);

  function chooseRules(id: string) {
    store("ruleset", id);
    draft.switchRules(id);
  }

  return (
    <>
      <header class="workshop-head">
        <h1>Prepare a fight</h1>
        <TitleField draft={draft} />
        <button type="button" class="quiet small" disabled={!draft.touched} onClick={draft.revert}>
          <Icon name="undo" /> Start afresh
        </button>
      </header>
      <HostKey />
      <fieldset>
        <legend>The rules</legend>
        <div class="columns rulesets">
          {rulesets.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === draft.encounter.ruleset}
              onClick={() => chooseRules(id)}
            >
              <RulesetName title={title} />
            </button>
          ))}
        </div>
      </fieldset>
      <WithRuleset id={draft.encounter.ruleset}>
        {(ruleset) => (
          <Workshop ruleset={ruleset} draft={draft} actions={<Actions ruleset={ruleset} draft={draft} />}>
            <EncounterFile encounter={tidied(draft.encounter)} onOpen={draft.replace} />
          </Workshop>
        )}
      </WithRuleset>
    </>
  );
}

/** What a title has in brackets goes on a line of its own. */
function RulesetName({ title }: { title: string }) {
  const [, name = title, gloss] = title.match(/^(.+?) \((.+)\)$/) ?? [];
  return (
    <>
      <span>{name}</span> {gloss && <small>{gloss}</small>}
    </>
  );
}

function Actions({ ruleset, draft }: { ruleset: RulesetDetail; draft: Draft }) {
  const encounter = tidied(draft.encounter);
  const [kept, setKept] = useState(savedEncounters);
  const empty = encounter.combatants.length === 0;
  const namesake = kept.find(({ title }) => title === encounter.title);
  const saved = same(namesake, encounter);

  function save() {
    const title = encounter.title ?? freshTitle(kept);
    draft.change({ title });
    draft.settle();
    saveEncounter({ ...encounter, title });
    setKept(savedEncounters());
  }

  return (
    <>
      <button type="button" disabled={empty} aria-live="polite" onClick={save}>
        {saved && <Icon name="check" />}
        {saved ? "Saved" : namesake ? "Save over" : "Save"}
      </button>
      <RequestButton
        class="primary"
        disabled={empty}
        request={async () => inWords(await host(encounter), ruleset, encounter.combatants)}
        onDone={({ id, keys }) => {
          draft.settle();
          go(fightHref(id, keys));
        }}
      >
        Open the table
      </RequestButton>
    </>
  );
}

/** Players see the title, so one that is made up names no creature. */
function freshTitle(kept: readonly Encounter[]): string {
  let number = 1;
  while (kept.some(({ title }) => title === `Encounter ${number}`)) number++;
  return `Encounter ${number}`;
}
