import "./spectator.css";
import { sideClass, sidesOf } from "../combatant/sides.ts";
import { HealthBar, Marks } from "../combatant/vitals.tsx";
import { headingOf } from "../field/situation.ts";
import { Countdown } from "../fight/countdown.tsx";
import { Ticker } from "../fight/live-field.tsx";
import { viewAt } from "../fight/playback.ts";
import { Watchers } from "../fight/presence.tsx";
import { useTable } from "../fight/table.ts";
import { useTitle } from "../ui/page.tsx";

/** Health down the edges and the dice along the bottom, with a clear middle for a stream or a virtual tabletop. */
export function Overlay() {
  const { view, session } = useTable();
  const moment = session.playback.moment.value;
  const shown = moment ? viewAt(moment, view) : view;
  const sides = sidesOf(shown.combatants);
  useTitle(view.title);

  return (
    <main class="overlay">
      {[true, false].map((home) => (
        <ul key={home}>
          {shown.combatants
            .filter(({ side, status }) => (side === sides[0]) === home && (home || status === "fighting"))
            .map((combatant) => (
              <li key={combatant.id} class="row spread">
                <b class={`pip ${sideClass(sides, combatant.side)}`}>{combatant.name}</b>
                <HealthBar combatant={combatant} />
                <Marks combatant={combatant} />
              </li>
            ))}
        </ul>
      ))}
      <div class="overlay-bar">
        <h1>{headingOf(shown)}</h1>
        <Ticker />
        <Countdown />
        <Watchers />
      </div>
    </main>
  );
}
