import { type CommandOf, refused, type Seat } from "@affray/protocol";
import { listOf, plain, say } from "../../kit/phrase.ts";
import { withRiding } from "../board.ts";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { setKeepGoing } from "../keep-going.ts";
import { listingOf, relist } from "../roster.ts";
import { sit } from "../seats.ts";
import { reviewOrders } from "../standing-orders.ts";
import { controlled } from "./steps.ts";

export function claim(decision: Decision, { combatant }: CommandOf<"claim">, seat: Seat): Verdict {
  const { fight } = decision;
  const fighter = decision.combatant(combatant, seat);
  if (!fighter.ok) return fighter;
  const listing = listingOf(fight, combatant);
  if (!listing.player) return refused("forbidden", "That combatant is the referee's.");
  if (listing.seat === seat.id) return ACCEPTED;
  if (listing.seat !== null) {
    return refused("taken", `${fight.seats[listing.seat]?.name} plays that character. The referee can release it.`);
  }

  sit(fight, seat);
  relist(fight, withRiding(fight.board, [combatant]), { seat: seat.id });
  reviewOrders(fight);
  decision.tell("Seats", say`${plain(seat.name)} plays ${fighter.value}.`);
  return ACCEPTED;
}

export function release(decision: Decision, { combatant }: CommandOf<"release">, seat: Seat): Verdict {
  const fighter = controlled(decision, combatant, seat);
  if (!fighter.ok) return fighter;
  if (listingOf(decision.fight, combatant).seat === null)
    return refused("not_now", "Nobody has claimed that combatant.");
  free(decision, withRiding(decision.fight.board, [combatant]));
  return ACCEPTED;
}

/** Forgets a seat that has been revoked. */
export function unseat(decision: Decision, { seat }: { seat: string }): Verdict {
  const { fight } = decision;
  free(
    decision,
    Object.keys(fight.roster)
      .filter((id) => listingOf(fight, id).seat === seat)
      .sort(),
  );
  const { [seat]: _gone, ...seats } = fight.seats;
  fight.seats = seats;
  return ACCEPTED;
}

function free(decision: Decision, ids: readonly string[]): void {
  const { fight } = decision;
  relist(fight, ids, { seat: null });
  for (const id of ids) {
    setKeepGoing(fight, id, false);
    decision.tell("Seats", say`${listOf([{ id }])} is free for a player to claim.`);
  }
  reviewOrders(fight);
}
