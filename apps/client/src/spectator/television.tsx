import "./spectator.css";
import { fightHref } from "../app/router.ts";
import { Aftermath } from "../fight/aftermath.tsx";
import { LiveField } from "../fight/live-field.tsx";
import { LiveLog } from "../fight/live-log.tsx";
import { useTable } from "../fight/table.ts";
import { Masthead, useTitle } from "../ui/page.tsx";

/** For a screen across the room: type that grows with it, and nothing that needs a hand. */
export function Television() {
  const { view, fight, session } = useTable();
  useTitle(view.title);
  return (
    <>
      <Masthead>
        <h1 class="fight-title">{view.title}</h1>
        <a class="button quiet small" href={fightHref(fight, session.keys.value, "replay")}>
          Replay
        </a>
      </Masthead>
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
