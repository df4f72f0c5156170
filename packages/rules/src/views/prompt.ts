import {
  type Action,
  type Arg,
  audienceOf,
  type CombatantPrompt,
  type DescribedOrder,
  type Order,
  ok,
  type Prompt,
  type Question,
  type Result,
  refused,
  type Seat,
  type Slot,
} from "@affray/protocol";
import { rulesetOf } from "../encounter/rulesets.ts";
import { sceneOf } from "../fight/board.ts";
import { noSuchCombatant } from "../fight/decision.ts";
import { type Fight, type OpenQuestion, REFEREE } from "../fight/fight.ts";
import { isInSight, playerOf } from "../fight/roster.ts";
import { policyOf, seatKey } from "../fight/seats.ts";
import { standingOrder } from "../fight/standing-orders.ts";
import { type Fighter, isFighting } from "../kit/fighter.ts";
import { withDefaults } from "../kit/orders.ts";
import type { Scene } from "../kit/scene.ts";
import { Sight } from "./sight.ts";

/** The referee's prompt lists everyone's orders and questions, but no actions: those are fetched one at a time. */
export function promptOf(fight: Fight, seat: Seat): Prompt {
  const isReferee = seat.role === "referee";
  const isOwn = (id: string | null): boolean => isReferee || (id !== null && playerOf(fight, id) === seat.id);
  const sight = new Sight(fight, audienceOf(seat.role));
  const scene = sceneOf(fight);

  const own = fight.board.fighters.filter(({ id }) => isOwn(id));

  return {
    step: fight.step,
    combatants: own.map((fighter) => combatantPromptOf(fight, fighter, scene, sight, !isReferee)),
    questions: (fight.work?.questions ?? [])
      .filter(({ combatant }) => isOwn(combatant))
      .map((question) => questionOf(fight, question, sight)),
    policy: policyOf(fight, seatKey(seat)),
    keepGoing: isReferee ? fight.keepGoing.includes(REFEREE) : undefined,
  };
}

export function onePromptOf(fight: Fight, seat: Seat, id: string): Result<CombatantPrompt> {
  const sight = new Sight(fight, audienceOf(seat.role));
  const fighter = fight.board.fighters.find((fighter) => fighter.id === id);
  if (!fighter || !sight.sees(id)) return noSuchCombatant(id);
  if (seat.role !== "referee" && playerOf(fight, id) !== seat.id)
    return refused("forbidden", "That combatant is not yours.");

  const scene = sceneOf(fight, [id]);
  const prompt = combatantPromptOf(fight, fighter, scene, sight, true);
  if (seat.role !== "referee" || fight.step === 0 || fight.ending) return ok(prompt);
  return ok({ ...prompt, rulings: rulesetOf(fight).rulings(fighter, scene).map(withDefaults) });
}

function combatantPromptOf(
  fight: Fight,
  fighter: Fighter,
  scene: Scene,
  sight: Sight,
  withActions: boolean,
): CombatantPrompt {
  const { id } = fighter;
  const ruleset = rulesetOf(fight);
  const given = fight.orders[id];
  const present = scene.find(id) !== undefined;
  const acts =
    fight.step > 0 && !fight.work && !fight.ending && isFighting(fighter) && (present || given !== undefined);
  const actions = acts ? ruleset.actions(fighter, present ? scene : sceneOf(fight, [id])) : [];
  return {
    id,
    keepGoing: fight.keepGoing.includes(id),
    actions: withActions ? actions.map(withDefaults) : undefined,
    stats: sight.knowsNumbersOf(id) ? undefined : ruleset.describe(fighter, scene).stats,
    order: acts && given ? described(given, actions, sight) : undefined,
    // A hidden combatant has no standing order: it waits.
    standing:
      acts && isInSight(fight, id) ? described(standingOrder(fight, fighter, scene), actions, sight) : undefined,
  };
}

function described({ action: id, args }: Order, actions: readonly Action[], sight: Sight): DescribedOrder {
  const { label = id, slots = [] } = actions.find((action) => action.id === id) ?? {};
  const details = slots.map((slot) => wordsFor(slot, args[slot.name], sight)).filter(Boolean);
  return { action: id, args, text: details.length > 0 ? `${label}: ${details.join(", ")}` : label };
}

function wordsFor(slot: Slot, value: Arg | undefined, sight: Sight): string | undefined {
  if (value === undefined) return undefined;
  if (slot.type === "choice") return slot.choices.find(({ id }) => id === value)?.label;
  if (typeof value === "number") return `${slot.label.toLowerCase()} ${value}`;
  if (typeof value === "string") return sight.nameOf(value);
  if (Array.isArray(value)) return value.map((id) => sight.nameOf(id)).join(", ");
  if (slot.type !== "point") return undefined;
  return `${Math.round(Math.hypot(value.x - slot.from.x, value.y - slot.from.y))} ft`;
}

function questionOf(fight: Fight, question: OpenQuestion, sight: Sight): Question {
  const { id, combatant, rule } = question;
  const common = {
    id,
    combatant: combatant ?? undefined,
    seat: (combatant && playerOf(fight, combatant)) ?? undefined,
    rule,
    text: sight.render(question.text),
  };
  if (question.type === "dice") return { ...common, type: "dice", sides: [...question.sides] };
  const choices = question.choices.map(({ id, label, detail }) => ({
    id,
    label: sight.render(label),
    detail: detail && sight.render(detail),
  }));
  return { ...common, type: "choice", choices, default: question.default };
}
