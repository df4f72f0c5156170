import type { Status } from "@affray/protocol";
import type { ChoiceRequest, DiceSource, Roll, RolledDice, RollRequest, Wound } from "./dice-source.ts";
import { type Fighter, sumOf } from "./fighter.ts";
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
  readonly #hand: DiceSource;

  constructor(rules: Rules<T>, board: ConstructorParameters<typeof Scene<T>>[1], hand: DiceSource) {
    super(rules, board);
    this.#hand = hand;
  }

  roll(request: RollRequest): Roll {
    return this.#read(request, this.#hand.roll([request])[0] as RolledDice);
  }

  /** Rolls that do not depend on each other, so that everyone with real dice is asked at once. */
  rollAll(requests: readonly RollRequest[]): Roll[] {
    const throws = this.#hand.roll(requests);
    return requests.map((request, index) => this.#read(request, throws[index] as RolledDice));
  }

  choose<Id extends string>(request: ChoiceRequest<Id>): Id {
    return request.choices.length > 1 ? (this.#hand.choose(request) as Id) : request.default;
  }

  /** Tells the table of a rule at work. With `secretOf`, only those who may know that fighter's numbers hear it. */
  tell(rule: string, text: Phrase, secretOf?: Fighter<T> | "referee"): void {
    this.#hand.report?.({ type: "noted", rule, text, secretOf });
  }

  /** Takes hit points off and keeps the tally. An amount of 0 reports a blow that did nothing. */
  wound(fighter: Fighter<T>, amount: number, wound: Wound = {}): void {
    fighter.wounds += amount;
    fighter.taken += amount;
    if (wound.by) wound.by.dealt += amount;
    this.#hand.report?.({ type: "wounded", fighter, amount, wound });
  }

  /** Gives back hit points, up to the full number. Returns how many. */
  heal(fighter: Fighter<T>, most: number, cause?: Phrase): number {
    const amount = Math.min(most, fighter.wounds);
    fighter.wounds -= amount;
    this.#hand.report?.({ type: "healed", fighter, amount, cause });
    return amount;
  }

  setStatus(fighter: Fighter<T>, status: Status, rule: string, text?: Phrase): void {
    if (fighter.status === status) return;
    fighter.status = status;
    this.#hand.report?.({ type: "became", fighter, status, rule, text });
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

  #read(request: RollRequest, { faces, key }: RolledDice): Roll {
    const roll = rollOf(request, faces);
    if (faces.length > 0) this.#hand.report?.({ type: "rolled", request, roll, key });
    return roll;
  }
}

function rollOf({ dice, modifiers, needed, under }: RollRequest, faces: readonly number[]): Roll {
  let natural = 0;
  for (const face of faces) natural += face;
  const total = natural + dice.bonus + (modifiers ? sumOf(modifiers) : 0);
  return { faces, natural, total, success: needed !== undefined && (under ? total <= needed : total >= needed) };
}
