import { narrationOf } from "../log/lines.ts";
import { useTable } from "./table.ts";

const MOST_ANNOUNCED = 30;

/** Tells a screen reader what each round came to. The dice are left for the log. */
export function Announcer() {
  const told = useTable().session.news.value.flatMap(narrationOf);
  const words = told.flatMap((event) => {
    if (event.type === "rolled") return [];
    return event.type === "said" ? `${event.name} says: ${event.text}` : event.text;
  });
  return (
    <p class="sr-only" aria-live="polite">
      {words.slice(-MOST_ANNOUNCED).join(" ")}
    </p>
  );
}
