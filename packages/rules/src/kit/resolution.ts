import type { Status } from "@affray/protocol";
import {
  type ChoiceRequest,
  type DiceSource,
  type Roll,
  type RollRequest,
  rollAllWith,
  rollWith,
  type Wound,
} from "./dice-source.ts";
import type { Fighter } from "./fighter.ts";
import { type Phrase, plain, say } from "./phrase.ts";
import type { RulesetTypes } from "./ruleset.ts";
import { type Rules, Scene } from "./scene.ts";

/**
 * A scene that the rules may change, with dice to roll and a table to tell.
 *
 * Rules are straight-line code. When a roll or a choice must be asked of a person, the resolution is abandoned there
 * and later run again from the top with the answer, so rules must depend on nothing but the scene and these results.
 */
export class Resolution<T extends RulesetTypes = RulesetTypes> extends Scene<T> {
  readonly #source: DiceSource;

  constructor(rules: Rules<T>, board: ConstructorParameters<typeof Scene<T>>[1], source: DiceSource) {
    super(rules, board);
    this.#source = source;
  }

  roll(request: RollRequest): Roll {
    return rollWith(this.#source, request);
  }

  /** Rolls that do not depend on each other, so that everyone with real dice is asked at once. */
  rollAll(requests: readonly RollRequest[]): Roll[] {
    return rollAllWith(this.#source, requests);
  }

  choose<Id extends string>(request: ChoiceRequest<Id>): Id {
    return request.choices.length > 1 ? (this.#source.choose(request) as Id) : request.default;
  }

  /** Tells the table of a rule at work. With `secretOf`, only those who may know that fighter's numbers hear it. */
  tell(rule: string, text: Phrase, secretOf?: Fighter<T> | "referee"): void {
    this.#source.report?.({ type: "noted", rule, text, secretOf });
  }

  /** Takes hit points off and keeps the tally. An amount of 0 reports a blow that did nothing. */
  wound(fighter: Fighter<T>, amount: number, wound: Wound = {}): void {
    fighter.wounds += amount;
    fighter.taken += amount;
    if (wound.by) wound.by.dealt += amount;
    this.#source.report?.({ type: "wounded", fighter, amount, wound });
  }

  /** Gives back hit points, up to the full number. Returns how many. */
  heal(fighter: Fighter<T>, most: number, cause?: Phrase): number {
    const amount = Math.min(most, fighter.wounds);
    fighter.wounds -= amount;
    this.#source.report?.({ type: "healed", fighter, amount, cause });
    return amount;
  }

  setStatus(fighter: Fighter<T>, status: Status, rule: string, text?: Phrase): void {
    if (fighter.status === status) return;
    fighter.status = status;
    this.#source.report?.({ type: "became", fighter, status, rule, text });
  }

  /** Moves on to the next round, and ends the conditions whose time is up. */
  endRound(): void {
    this.round++;
    this.endConditions(this.fighters);
  }

  endConditions(fighters: readonly Fighter<T>[]): void {
    for (const fighter of fighters) {
      if (fighter.conditions.length === 0) continue;
      const over = fighter.conditions.filter(({ through }) => through !== null && through < this.round);
      fighter.conditions = fighter.conditions.filter((condition) => !over.includes(condition));
      if (fighter.status === "dead" || fighter.status === "fled") continue;
      for (const { name } of over) this.tell("Conditions", say`"${plain(name)}" ends for ${fighter}.`);
    }
  }
}
