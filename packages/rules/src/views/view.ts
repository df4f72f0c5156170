import type { Audience, Combatant, Health, View } from "@affray/protocol";
import { rulesetOf } from "../encounter/rulesets.ts";
import { sceneOf } from "../fight/board.ts";
import { checkpointOf, type Fight } from "../fight/fight.ts";
import { hasFoesInSight, whoIsAwaited } from "../fight/pacing.ts";
import { listingOf, outOfSight } from "../fight/roster.ts";
import { type Fighter, hpOf } from "../kit/fighter.ts";
import type { Description } from "../kit/ruleset.ts";
import { sidesFighting } from "../kit/scene.ts";
import { Sight } from "./sight.ts";

export type Views = Record<Audience, View>;

/** The public view is built by naming what is public. The referee's is the same, with the rest added. */
export function viewsOf(fight: Fight): Views {
  const ruleset = rulesetOf(fight);
  const scene = sceneOf(fight);
  const unseen = outOfSight(fight);
  const wholeScene = unseen.length > 0 ? sceneOf(fight, unseen) : scene;
  const described = fight.board.fighters.map((fighter) => ({
    fighter,
    description: ruleset.describe(fighter, scene.find(fighter.id) ? scene : wholeScene),
  }));

  const heading = fight.step === 0 ? "Before the fight" : (fight.work?.heading ?? ruleset.step(scene).heading);
  const [foesInSight, waiting] = [hasFoesInSight(fight), whoIsAwaited(fight)];

  const viewFrom = (sight: Sight): View => ({
    ruleset: fight.ruleset,
    title: fight.title,
    phase: phaseOf(fight),
    step: fight.step,
    round: fight.board.round,
    heading,
    field: ruleset.layout,
    combatants: described
      .filter(({ fighter }) => sight.sees(fighter.id))
      .map(({ fighter, description }) => combatantOf(fight, fighter, description, sight)),
    foesInSight,
    waiting,
    pace: fight.pace,
    dueAt: fight.clock?.dueAt ?? null,
    showNumbers: fight.showNumbers,
    seedHash: fight.seedHash,
    seed: fight.ending?.seed,
    next: fight.ending?.next ?? undefined,
  });

  const referee = viewFrom(new Sight(fight, "referee"));
  const sides = sidesFighting(fight.board.fighters);
  referee.decided = fight.step > 0 && !fight.work && sides.length < 2 ? { winner: sides[0] ?? null } : undefined;
  referee.options = fight.board.options;
  referee.undo = (fight.pending.at(-1) ?? checkpointOf(fight))?.label;
  referee.pending = fight.pending.map(({ label }) => label);
  referee.state = fight;
  return { referee, public: viewFrom(new Sight(fight, "public")) };
}

function phaseOf({ ending, step, work }: Fight): View["phase"] {
  if (ending) return "ended";
  if (step === 0) return "lobby";
  return work ? "questions" : "orders";
}

function combatantOf(fight: Fight, fighter: Fighter, description: Description, sight: Sight): Combatant {
  const { id } = fighter;
  const { seat, hidden, alias } = listingOf(fight, id);
  const open = sight.knowsNumbersOf(id);
  const combatant: Combatant = {
    id,
    name: sight.nameOf(id),
    side: fighter.side,
    player: fighter.player,
    seat: seat === null ? undefined : { id: seat, name: fight.seats[seat]?.name ?? "" },
    status: fighter.status,
    health: healthOf(fighter),
    tags: description.tags,
    conditions: fighter.conditions.map(({ name, through, effect }) => ({
      name,
      rounds: through === null ? undefined : Math.max(1, through - fight.board.round + 1),
      effect: open ? effect : undefined,
    })),
    links: description.links.filter(({ to }) => sight.sees(to)),
    rank: description.rank,
    at: description.at,
  };
  if (!open) return combatant;

  combatant.hp = hpOf(fighter);
  combatant.fullHp = fighter.sheet.hitPoints;
  combatant.stats = description.stats;
  combatant.taken = fighter.taken;
  if (fight.ending || sight.audience === "referee") combatant.dealt = fighter.dealt;
  if (sight.audience === "public") return combatant;

  combatant.hidden = hidden;
  combatant.alias = alias ?? undefined;
  combatant.sheet = fighter.sheet;
  combatant.notes = description.notes;
  return combatant;
}

function healthOf(fighter: Fighter): Health {
  const share = hpOf(fighter) / fighter.sheet.hitPoints;
  if (share >= 1) return "unhurt";
  if (share > 1 / 2) return "hurt";
  return share > 1 / 4 ? "badly hurt" : "near death";
}
