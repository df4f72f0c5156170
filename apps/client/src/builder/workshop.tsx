import "./builder.css";
import { type Encounter, LIMITS, type Line, type RulesetDetail } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asHost } from "../app/hosting.tsx";
import { sidesFor } from "../combatant/sides.ts";
import { OptionsForm } from "../sheet/forms.tsx";
import { Importer } from "../sheet/importer.tsx";
import { Lineup } from "../sheet/lineup.tsx";
import { inWords } from "../sheet/refusals.ts";
import { same } from "../sheet/schema.ts";
import { Switch } from "../ui/controls.tsx";
import { Fold } from "../ui/fold.tsx";
import { Icon } from "../ui/icon.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import type { Draft } from "./draft.ts";
import { TrialReport, type Tried } from "./trial-report.tsx";

interface WorkshopProps {
  ruleset: RulesetDetail;
  draft: Draft;
  /** Those who come on from an earlier fight, as lines. */
  party?: Line[];
  /** What can be done with the encounter, beside trying it. */
  actions: ComponentChildren;
  /** More folds, under the options. */
  children?: ComponentChildren;
}

/** What a new fight and a next fight are both made with: the lineup, the options and trial runs. */
export function Workshop({ ruleset, draft, party = [], actions, children }: WorkshopProps) {
  const { encounter, change } = draft;
  const [tried, setTried] = useState<Tried & { of: Encounter }>();
  const lines = [...party, ...encounter.combatants];
  const toTry: Encounter = { ruleset: ruleset.id, options: encounter.options, combatants: lines };
  const changedOptions = Object.keys(encounter.options ?? {}).length;

  return (
    <>
      <section class="card" aria-label="The combatants">
        <Lineup
          key={draft.edition}
          ruleset={ruleset}
          lines={encounter.combatants}
          present={party}
          onChange={(combatants) => change({ combatants })}
        />
      </section>
      <section class="card stack extras" aria-label="Bring your own">
        <Importer
          ruleset={ruleset.id}
          present={lines}
          onAdd={(added) => change({ combatants: [...encounter.combatants, ...added] })}
        />
      </section>
      <section class="card stack extras" aria-label="Options">
        <Fold
          summary={
            <>Options and house rules {changedOptions > 0 && <span class="chip">{changedOptions} changed</span>}</>
          }
        >
          <Switch on={encounter.showNumbers ?? false} onChange={(showNumbers) => change({ showNumbers })}>
            Show players the foes' numbers
          </Switch>
          <OptionsForm
            key={draft.edition}
            ruleset={ruleset}
            value={encounter.options ?? {}}
            onChange={(options) => change({ options })}
          />
        </Fold>
        {children}
      </section>
      {tried && <TrialReport tried={tried} outdated={!same(tried.of, toTry)} />}
      <p class="credit muted">{ruleset.credit}</p>
      <div class="workshop-bar row">
        <RequestButton
          disabled={new Set(lines.map(({ side }) => side)).size < 2}
          request={async () => inWords(await asHost((api) => api.trial(toTry)), ruleset, lines)}
          onDone={(trial) => setTried({ trial, sides: sidesFor(lines), of: toTry })}
        >
          <Icon name="die" /> Trial runs
        </RequestButton>
        {actions}
      </div>
    </>
  );
}

export function TitleField({ draft }: { draft: Draft }) {
  return (
    <input
      maxLength={LIMITS.titleLength}
      aria-label="Title"
      placeholder="A title, which players will see"
      value={draft.encounter.title ?? ""}
      onInput={({ currentTarget }) => draft.change({ title: currentTarget.value })}
    />
  );
}

/** Without a blank title, which the server would refuse. */
export function tidied(encounter: Encounter): Encounter {
  return { ...encounter, title: encounter.title?.trim() || undefined };
}
