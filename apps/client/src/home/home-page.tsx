import "./home.css";
import { useState } from "preact/hooks";
import { HostKey } from "../app/hosting.tsx";
import { hrefOf } from "../app/router.ts";
import { discardEncounter, savedEncounters } from "../app/saved-encounters.ts";
import { server } from "../app/server.ts";
import { Confirmed } from "../ui/confirmed.tsx";
import { Fetched } from "../ui/fetched.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Empty } from "../ui/states.tsx";
import { EncounterCard } from "./encounter-card.tsx";
import { Fights } from "./fights.tsx";

type RulesOf = (ruleset: string) => string;

export function HomePage() {
  const rulesets = useLoaded(() => server().rulesets(), []);
  const rulesOf: RulesOf = (ruleset) =>
    (rulesets?.ok && rulesets.value.find(({ id }) => id === ruleset)?.title) || ruleset;

  return (
    <Page title="">
      <div class="home stack">
        <header class="frontispiece">
          <h1>Declare in secret. Roll in the open.</h1>
          <p>
            Your players give their orders from their phones. Affray resolves the round by the old rules and shows every
            die. The referee has the last word.
          </p>
          <a class="button" href="#/new">
            <Icon name="plus" /> Prepare a fight
          </a>
        </header>
        <HostKey />
        <Fights rulesOf={rulesOf} />
        <SavedEncounters rulesOf={rulesOf} />
        <Examples rulesOf={rulesOf} />
      </div>
    </Page>
  );
}

function SavedEncounters({ rulesOf }: { rulesOf: RulesOf }) {
  const [saved, setSaved] = useState(savedEncounters);
  if (saved.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="saved">
      <h2 id="saved">Saved encounters</h2>
      <ul class="encounters">
        {saved.map((encounter) => (
          <EncounterCard
            key={encounter.title}
            encounter={encounter}
            rules={rulesOf(encounter.ruleset)}
            editHref={hrefOf("new", { saved: encounter.title })}
          >
            <Confirmed
              label="Discard"
              warning="Fights made from it stay."
              onDone={() => {
                discardEncounter(encounter.title);
                setSaved(savedEncounters());
              }}
            />
          </EncounterCard>
        ))}
      </ul>
    </section>
  );
}

function Examples({ rulesOf }: { rulesOf: RulesOf }) {
  return (
    <section class="stack" aria-labelledby="examples">
      <h2 id="examples">Ready to play</h2>
      <Fetched load={() => server().examples()}>
        {(examples) =>
          examples.length === 0 ? (
            <Empty>This server has no examples. Prepare a fight of your own.</Empty>
          ) : (
            <ul class="encounters">
              {examples.map(({ id, encounter }) => (
                <EncounterCard
                  key={id}
                  encounter={encounter}
                  rules={rulesOf(encounter.ruleset)}
                  editHref={hrefOf("new", { example: id })}
                />
              ))}
            </ul>
          )
        }
      </Fetched>
    </section>
  );
}
