import { narrationOf } from "../log/lines.ts";
import { useFight } from "../session/fight-context.ts";

const MOST_ANNOUNCED = 30;

/** Reads each round's events to a screen reader, except the rolls, which are in the log. */
export function Announcer() {
  const events = useFight().session.newEntries.value.flatMap(narrationOf);
  const words = events.flatMap((event) => {
    if (event.type === "rolled") return [];
    return event.type === "said" ? `${event.name} says: ${event.text}` : event.text;
  });
  return (
    <p class="sr-only" aria-live="polite">
      {words.slice(-MOST_ANNOUNCED).join(" ")}
    </p>
  );
}
