import { type CommandOf, LIMITS, type Ruling, refused, type Seat } from "@affray/protocol";
import { stateOfSeat, updateSeat } from "../../fight/seats.ts";
import type { RulingTask } from "../../fight/work.ts";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { checkRuling, makeRuling } from "../work.ts";

/** A ruling made while questions are open waits, since the resolution must run again on the board that it began with. */
export function rule(decision: Decision, ruling: Ruling, seat: Seat): Verdict {
  const { fight } = decision;
  const task: RulingTask = { type: "ruling", ruling, seat, scope: decision.scope };
  if (!fight.work) return makeRuling(decision, task);

  if (fight.pending.length >= LIMITS.pendingRulings) {
    return refused("limit_reached", `${LIMITS.pendingRulings} rulings are already waiting for the open questions.`);
  }
  const label = checkRuling(decision, task);
  if (!label.ok) return label;
  fight.pending = [...fight.pending, { task, label: label.value }];
  return ACCEPTED;
}

export function join(decision: Decision, command: CommandOf<"join">, seat: Seat): Verdict {
  const { joined } = stateOfSeat(decision.fight, seat);
  if (joined >= LIMITS.combatantsJoinedPerSeat) {
    return refused(
      "limit_reached",
      `A seat may bring in ${LIMITS.combatantsJoinedPerSeat} characters. Ask the referee for more.`,
    );
  }
  updateSeat(decision.fight, seat, { joined: joined + 1 });
  return rule(decision, command, seat);
}
