import "./spectator.css";
import { fightHref } from "../app/router.ts";
import { Aftermath } from "../fight/aftermath.tsx";
import { LiveField } from "../fight/live-field.tsx";
import { LiveLog } from "../fight/live-log.tsx";
import { FightMasthead } from "../fight/masthead.tsx";
import { useTable } from "../fight/table.ts";

/** For a screen across the room: type that grows with it, and nothing that needs a hand. */
export function Television() {
  const { fight, session } = useTable();
  return (
    <>
      <FightMasthead>
        <a class="button quiet small" href={fightHref(fight, session.keys.value, "replay")}>
          Replay
        </a>
      </FightMasthead>
      <main class="television">
        <LiveField />
        <div class="stack">
          <Aftermath />
          <LiveLog />
        </div>
      </main>
    </>
  );
}
