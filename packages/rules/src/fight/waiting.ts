import type { View } from "@affray/protocol";
import { sidesFighting } from "../kit/scene.ts";
import { type Fight, REFEREE } from "./fight.ts";
import { isInSight, playerOf } from "./roster.ts";

/** Pacing goes by what the public can see, so that a lurker changes nothing about it. */
export function hasFoesInSight(fight: Fight): boolean {
  return sidesFighting(fight.board.fighters.filter(({ id }) => isInSight(fight, id))).length > 1;
}

export function whoIsAwaited(fight: Fight): View["waiting"] {
  if (fight.ending) return { referee: false, combatants: [] };
  if (fight.step === 0) return { referee: true, combatants: [] };
  if (fight.work) {
    const asked = fight.work.questions.map(({ combatant }) =>
      combatant && playerOf(fight, combatant) ? combatant : null,
    );
    return { referee: asked.includes(null), combatants: [...new Set(asked.filter((id) => id !== null))] };
  }
  // Only the referee knows whether there is anything left to fight, and so whether to go on.
  if (!hasFoesInSight(fight)) return { referee: true, combatants: [] };

  const { waitFor } = fight.pace;
  const automatic = waitFor !== "everyone" || fight.keepGoing.includes(REFEREE);
  const undecided = (id: string): boolean => !fight.orders[id] && !fight.keepGoing.includes(id);
  return {
    referee: fight.referee === "held" || (fight.referee === "deciding" && !automatic),
    combatants: waitFor === "nobody" ? [] : fight.choosing.filter(undecided),
  };
}

export function awaitsAnyone(fight: Fight): boolean {
  const { referee, combatants } = whoIsAwaited(fight);
  return referee || combatants.length > 0;
}
