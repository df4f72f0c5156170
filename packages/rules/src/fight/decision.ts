import { type Audience, type Event, ok, type Result, refused, type Seat, type View } from "@affray/protocol";
import { type KeyedDice, keyedDice } from "@affray/protocol/dice";
import { rulesetOf } from "../encounter/rulesets.ts";
import type { RuleEvent } from "../kit/dice-source.ts";
import type { Fighter } from "../kit/fighter.ts";
import type { Phrase } from "../kit/phrase.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { narrate } from "../views/narration.ts";
import { Sight } from "../views/sight.ts";
import type { Fight } from "./fight.ts";
import { isInSight } from "./roster.ts";

/** All that deciding needs from the world outside. */
export interface CommandContext {
  seed: string;
  /** That of the entry being made. */
  seq: number;
  now: number;
  /** For an undo: the referee's view as of the entry that `pastNeeded` names. */
  past?: View;
  /** The seed's dice, if the caller keeps them ready; or others that stand in for them. */
  dice?: KeyedDice;
}

/** A happening, and whether it is for the referee's ears only. */
export interface Report {
  happening: RuleEvent;
  unseen: boolean;
}

/** A command was accepted, or was refused for a reason. */
export type Verdict = Result<void>;
export const ACCEPTED: Verdict = ok(undefined);

/**
 * One command being decided. Its `fight` is a shallow copy, whose fields are replaced and never changed in place, so a
 * refusal at any point leaves the stored fight as it was.
 */
export class Decision {
  readonly fight: Fight;
  readonly ruleset: Ruleset;
  readonly circumstances: CommandContext;
  readonly dice: KeyedDice;
  readonly events: Record<Audience, Event[]> = { referee: [], public: [] };

  constructor(fight: Fight, circumstances: CommandContext) {
    this.fight = { ...fight };
    this.ruleset = rulesetOf(fight);
    this.circumstances = circumstances;
    this.dice = circumstances.dice ?? keyedDice(circumstances.seed);
  }

  /** Starts the keys of dice that this command rolls outside a step's resolution. */
  get scope(): string {
    return `seq:${this.circumstances.seq}`;
  }

  /** A combatant that a seat names. To a player, a hidden one is no different from one that does not exist. */
  combatant(id: string, seat: Seat): Result<Fighter> {
    const fighter = this.fight.board.fighters.find((fighter) => fighter.id === id);
    if (fighter && (seat.role === "referee" || isInSight(this.fight, id))) return ok(fighter);
    return noSuchCombatant(id);
  }

  announce(event: Event): void {
    this.events.referee.push(event);
    this.events.public.push(event);
  }

  /** Each audience hears what it may, under the names that it knows at this moment. */
  report(reports: readonly Report[]): void {
    for (const audience of ["referee", "public"] as const) {
      const sight = new Sight(this.fight, audience);
      for (const { happening, unseen } of reports) {
        const event = unseen && audience === "public" ? undefined : narrate(happening, sight);
        if (event) this.events[audience].push(event);
      }
    }
  }

  /** Tells of the table's own affairs, such as seats, sight and pace, which no undo takes back. */
  tell(rule: string, text: Phrase, secretOf?: "referee"): void {
    this.report([{ happening: { type: "noted", rule, text, secretOf, lasting: true }, unseen: false }]);
  }
}

export function noSuchCombatant(id: string): Result<never> {
  return refused("not_found", `There is no combatant "${id}" in this fight.`);
}
