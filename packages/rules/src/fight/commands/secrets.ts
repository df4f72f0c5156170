import { type CommandOf, refused, type Seat } from "@affray/protocol";
import { listOf, plain, say } from "../../kit/phrase.ts";
import { Sight } from "../../views/sight.ts";
import { withRiding } from "../board.ts";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { haltPlayers } from "../keep-going.ts";
import { isInSight, listingOf, numberNewcomers, publicName, relist } from "../roster.ts";
import { reviewOrders } from "../standing-orders.ts";

export function setHidden(decision: Decision, { type, targets }: CommandOf<"hide" | "reveal">, seat: Seat): Verdict {
  for (const id of targets) {
    const fighter = decision.combatant(id, seat);
    if (!fighter.ok) return fighter;
  }
  const { fight } = decision;
  const changing = targets.filter((id) => listingOf(fight, id).hidden === (type === "reveal"));
  if (changing.length === 0)
    return refused("not_now", type === "hide" ? "They are hidden already." : "They are not hidden.");
  if (type === "hide") hide(decision, changing);
  else reveal(decision, changing);
  reviewOrders(fight);
  return ACCEPTED;
}

export function reveal(decision: Decision, targets: readonly string[]): void {
  if (targets.length === 0) return;
  const { fight } = decision;
  const ids = withRiding(fight.board, targets);
  relist(fight, ids, { hidden: false });
  numberNewcomers(fight);
  if (ids.some((id) => isInSight(fight, id))) haltPlayers(fight);
  for (const id of ids) decision.tell("Sight", say`${listOf([{ id }])} appears.`);
}

function hide(decision: Decision, targets: readonly string[]): void {
  const { fight } = decision;
  const ids = withRiding(fight.board, targets);
  for (const id of ids) decision.tell("Sight", say`${listOf([{ id }])} is lost from sight.`);
  if (ids.some((id) => isInSight(fight, id))) haltPlayers(fight);
  relist(fight, ids, { hidden: true });
  // An order would bring it straight out again. One that is being resolved is past changing.
  if (fight.work?.task.type === "step") return;
  fight.orders = Object.fromEntries(Object.entries(fight.orders).filter(([id]) => !ids.includes(id)));
}

export function rename(decision: Decision, command: CommandOf<"rename">, seat: Seat): Verdict {
  const { fight } = decision;
  const fighter = decision.combatant(command.combatant, seat);
  if (!fighter.ok) return fighter;
  const { id } = fighter.value;
  const former = listingOf(fight, id);
  const knownAs = new Sight(fight, "public").nameOf(id);
  const { name = former.name, alias = former.alias } = command;
  const changesInPublic = publicName({ name, alias }) !== publicName(former);

  relist(fight, [id], { name, alias, ordinal: changesInPublic ? null : former.ordinal });
  numberNewcomers(fight);
  if (changesInPublic && former.alias !== null && alias === null) {
    decision.tell("Sight", say`${plain(knownAs)} turns out to be ${fighter.value}.`);
  }
  return ACCEPTED;
}

export function disclose({ fight }: Decision, { showNumbers }: CommandOf<"disclose">): Verdict {
  fight.showNumbers = showNumbers;
  return ACCEPTED;
}
