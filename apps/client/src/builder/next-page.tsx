import type { Combatant, Creature, Line, RulesetDetail, View } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { keysFor } from "../app/held-seats.ts";
import { HostKey } from "../app/hosting.tsx";
import type { Keys } from "../app/router.ts";
import { fightHref, go } from "../app/router.ts";
import { WithRuleset } from "../app/ruleset.tsx";
import { savedEncounters } from "../app/saved-encounters.ts";
import { server } from "../app/server.ts";
import { toggled } from "../combatant/lists.ts";
import { HealthBar, Marks } from "../combatant/vitals.tsx";
import { inWords } from "../sheet/refusals.ts";
import { LinkTrouble, NO_TOKEN } from "../ui/link-trouble.tsx";
import { Page } from "../ui/page.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Empty, Loading, Notice } from "../ui/states.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { TitleField, tidied, Workshop } from "./workshop.tsx";

/** The next room: the same seats and links, and the survivors as they are. */
export function NextPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const keys = keysFor(fight, params);
  const now = useLoaded(() => server(keys?.token).fight(fight), [fight, keys?.token]);
  if (!keys) return <LinkTrouble refusal={NO_TOKEN} />;
  if (now?.ok === false) return <LinkTrouble refusal={now.refusal} />;
  const view = now?.value.view;
  // Only the referee's view has the options.
  if (view && !view.options)
    return <LinkTrouble refusal={{ code: "forbidden", message: "Only the referee prepares the next fight." }} />;

  const back = (
    <a class="button quiet small" href={fightHref(fight, keys)}>
      Back to the fight
    </a>
  );
  return (
    <Page title="The next fight" tools={back}>
      {!view && <Loading />}
      {view?.next && (
        <Notice title="The party has moved on">
          <p>This fight already has a next one.</p>
          <a class="button primary" href={fightHref(view.next, keys)}>
            Follow them
          </a>
        </Notice>
      )}
      {view && !view.next && (
        <WithRuleset id={view.ruleset}>
          {(ruleset) => <NextFight fight={fight} keys={keys} view={view} ruleset={ruleset} />}
        </WithRuleset>
      )}
    </Page>
  );
}

function NextFight({ fight, keys, view, ruleset }: { fight: string; keys: Keys; view: View; ruleset: RulesetDetail }) {
  const draft = useDraft(`next=${fight}`, {
    ruleset: ruleset.id,
    options: view.options,
    showNumbers: view.showNumbers,
    combatants: [],
  });
  const living = view.combatants.filter(({ status }) => status !== "dead");
  const partySides = new Set(view.combatants.filter(({ player }) => player).map(({ side }) => side));
  const [carry, setCarry] = useState(living.filter(({ side }) => partySides.has(side)).map(({ id }) => id));
  const { ruleset: _, ...next } = tidied(draft.encounter);

  const open = (
    <RequestButton
      class="primary"
      disabled={carry.length + next.combatants.length === 0}
      request={async () =>
        inWords(await server(keys.token).nextFight(fight, { ...next, carry }), ruleset, next.combatants)
      }
      onDone={({ id }) => {
        draft.settle();
        go(fightHref(id, keys), { replace: true });
      }}
    >
      Open the next fight
    </RequestButton>
  );

  return (
    <>
      <header class="workshop-head">
        <h1>The next fight</h1>
        <TitleField draft={draft} />
        <p class="muted">
          Opening it ends “{view.title}” and brings every screen along. Seats, links and wounds stay as they are.
        </p>
      </header>
      <HostKey />
      <fieldset>
        <legend>Who goes on</legend>
        {living.length === 0 && <Empty>Nobody is left alive.</Empty>}
        <div class="survivors">
          {living.map((combatant) => (
            <label key={combatant.id} class="card">
              <input
                type="checkbox"
                checked={carry.includes(combatant.id)}
                onChange={() => setCarry(toggled(carry, combatant.id))}
              />
              <span>
                <b>{combatant.name}</b>
                <Marks combatant={{ ...combatant, tags: [] }} />
              </span>
              <HealthBar combatant={combatant} />
            </label>
          ))}
        </div>
      </fieldset>
      <SavedFoes draft={draft} />
      <Workshop
        ruleset={ruleset}
        draft={draft}
        party={linesOf(living.filter(({ id }) => carry.includes(id)))}
        actions={open}
      />
    </>
  );
}

/** A saved encounter's own party stays behind, since this one takes its place. */
function SavedFoes({ draft }: { draft: Draft }) {
  const saved = savedEncounters().filter(({ ruleset }) => ruleset === draft.encounter.ruleset);
  if (saved.length === 0) return null;
  return (
    <fieldset>
      <legend>Meet the foes of a saved encounter</legend>
      <div class="row">
        {saved.map((encounter) => {
          const party = new Set(encounter.combatants.filter(({ player }) => player).map(({ side }) => side));
          const combatants = encounter.combatants.filter(({ side }) => !party.has(side));
          return (
            <button
              key={encounter.title}
              type="button"
              class="small"
              onClick={() => draft.replace({ ...draft.encounter, ...encounter, combatants })}
            >
              {encounter.title}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** For trial runs: those on their feet, with their sheets and wounds. A line has no room for conditions. */
function linesOf(survivors: readonly Combatant[]): Line[] {
  const able = survivors.filter(({ status }) => status !== "down");
  const mountOf = ({ links }: Combatant) =>
    able.find(({ id }) => links.some(({ kind, to }) => kind === "rides" && to === id));
  const mounts = new Set(able.map(mountOf));
  return able
    .filter((one) => !mounts.has(one))
    .map((one) => {
      const mount = mountOf(one);
      return { ...creatureOf(one), side: one.side, player: one.player, mount: mount && creatureOf(mount) };
    });
}

function creatureOf({ name, sheet, hp = 1, fullHp = 1 }: Combatant): Creature {
  return { name, sheet, wounds: fullHp - Math.max(1, hp) };
}
