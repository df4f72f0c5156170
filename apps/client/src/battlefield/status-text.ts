import type { View } from "@affray/protocol/client";
import { combatantsOf, formatNames } from "../combatant/lists.ts";
import { sidesOf } from "../combatant/sides.ts";

export function headingOf({ phase, heading }: View): string {
  if (phase === "lobby") return "Before the fight";
  return phase === "ended" ? "The fight is over" : heading;
}

/** What the table is waiting for, in words that fit every seat. */
export function statusTextOf(view: View): string {
  if (view.phase === "lobby") return "The fight has not started yet.";
  if (view.phase === "ended") return "The fight is over.";
  if (!view.foesInSight) {
    const [home] = sidesOf(view.combatants);
    const standing = view.combatants.some(({ side, status }) => side === home && status === "fighting");
    return standing ? "No foes in sight." : "The fighting has stopped.";
  }
  const missing = combatantsOf(view, view.waiting.combatants).map(({ name }) => name);
  if (view.waiting.referee) missing.push("the referee");
  if (missing.length > 0) return `Waiting for ${formatNames(missing)}.`;
  return view.pace.paused ? "The referee has paused the fight." : "The fight plays on.";
}
