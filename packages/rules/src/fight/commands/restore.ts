import { hashOfSeed } from "@affray/protocol/dice";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { REFEREE, type Work } from "../fight.ts";
import { relist } from "../roster.ts";
import { reviewOrders } from "../standing-orders.ts";

export interface Restore {
  type: "restore";
  /** By key, the faces that the log has shown since the last resolution began. */
  shown: Record<string, number[]>;
}

/** Settles a fight on a server that has none of its seats, nor its next fight, nor a live one's seed. */
export function restore(decision: Decision, { shown }: Restore): Verdict {
  const { fight, circumstances } = decision;
  const claimed = Object.keys(fight.roster).filter((id) => fight.roster[id]?.seat !== null);
  relist(fight, claimed, { seat: null });
  fight.seats = Object.fromEntries(Object.entries(fight.seats).filter(([key]) => key === REFEREE));
  if (fight.ending) {
    fight.ending = { ...fight.ending, next: null };
    return ACCEPTED;
  }

  fight.seedHash = hashOfSeed(circumstances.seed);
  fight.work &&= withDiceKept(fight.work, shown);
  // With every claim freed, the fight would otherwise play itself before anyone had come back.
  fight.keepGoing = [];
  if (fight.referee === "ready") fight.referee = "deciding";
  const automatic = fight.pace.waitFor !== "everyone" || fight.pace.deadlineSeconds !== null;
  if (automatic) fight.pace = { ...fight.pace, paused: true };
  fight.clock = null;
  if (!fight.work) reviewOrders(fight);

  const text = `The fight is restored from a file, with a new seed${automatic ? " and its clock paused" : ""}. Characters are free to claim.`;
  decision.announce({ type: "restored", text, seedHash: fight.seedHash });
  return ACCEPTED;
}

/** Half-played work runs again from its top, and the new seed must not change the dice that were shown. */
function withDiceKept(work: Work, shown: Restore["shown"]): Work {
  const answers = Object.entries(work.answers).map(([id, answer]) => [
    id,
    answer ?? shown[work.diceScope + id.slice(work.scope.length)] ?? null,
  ]);
  return { ...work, answers: Object.fromEntries(answers) };
}
