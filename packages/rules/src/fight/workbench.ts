import { ok, type Result } from "@affray/protocol";
import type { CheckedLine } from "../encounter/encounter.ts";
import { rulesOf } from "../encounter/options.ts";
import type { Dice } from "../kit/dice.ts";
import type { Fighter } from "../kit/fighter.ts";
import { type Phrase, plain, say } from "../kit/phrase.ts";
import { Resolution } from "../kit/resolution.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import type { Rules } from "../kit/scene.ts";
import { type Board, copyOf, withRiding } from "./board.ts";
import { type Decision, noSuchCombatant } from "./decision.ts";
import type { Work } from "./fight.ts";
import { outOfSight } from "./roster.ts";
import { TableHand } from "./table-hand.ts";

/** A copy of the board for a resolution or a ruling to change, with the dice to do it. */
export class Workbench {
  readonly decision: Decision;
  readonly ruleset: Ruleset;
  readonly board: Board;
  readonly hand: TableHand;
  readonly absent: Set<string>;

  constructor(decision: Decision, board: Board, work: Pick<Work, "scope" | "diceScope" | "answers" | "absent">) {
    this.decision = decision;
    this.ruleset = decision.ruleset;
    this.board = copyOf(board);
    this.hand = new TableHand(decision, work);
    this.absent = new Set(work.absent);
  }

  /** For work that asks nothing and cannot be undone: setting up, and the start. */
  static once(decision: Decision): Workbench {
    const { fight, scope } = decision;
    const bench = new Workbench(decision, fight.board, {
      scope,
      diceScope: scope,
      answers: {},
      absent: outOfSight(fight),
    });
    bench.hand.mayAsk = false;
    return bench;
  }

  get rules(): Rules {
    return rulesOf(this.ruleset, this.board.options);
  }

  find(id: string): Result<Fighter> {
    const fighter = this.board.fighters.find((fighter) => fighter.id === id);
    return fighter ? ok(fighter) : noSuchCombatant(id);
  }

  findAll(ids: readonly string[]): Result<Fighter[]> {
    const fighters: Fighter[] = [];
    for (const id of ids) {
      const found = this.find(id);
      if (!found.ok) return found;
      fighters.push(found.value);
    }
    return ok(fighters);
  }

  /** Those in sight. */
  scene(): Resolution {
    return this.#sceneWith([]);
  }

  /** Acts on those in sight in the open, and on the rest in secret. */
  among(fighters: readonly Fighter[], act: (some: Fighter[], scene: Resolution) => void): void {
    const seen = fighters.filter(({ id }) => !this.absent.has(id));
    const unseen = fighters.filter(({ id }) => this.absent.has(id));
    if (seen.length > 0) act(seen, this.scene());
    if (unseen.length > 0) this.#inSecret(() => act(unseen, this.sceneFor(unseen)));
  }

  /** Has the ruleset place newcomers. Each lurker is placed as if it were the only one, or its spot would hint at the rest. */
  place(newcomers: readonly Fighter[]): void {
    const arrive = (some: Fighter[], scene: Resolution): void => this.ruleset.place(some, scene);
    const mounts = new Set(newcomers.map(({ mount }) => mount));
    this.among(
      newcomers.filter(({ id }) => !this.absent.has(id)),
      arrive,
    );
    for (const lurker of newcomers.filter(({ id }) => this.absent.has(id) && !mounts.has(id))) {
      this.among([lurker, ...newcomers.filter(({ id }) => id === lurker.mount)], arrive);
    }
  }

  /** Those in sight, and these as well. */
  sceneFor(fighters: readonly Fighter[]): Resolution {
    return this.#sceneWith(
      withRiding(
        this.board,
        fighters.map(({ id }) => id),
      ),
    );
  }

  /** The referee's own roll, which is public if any of those it concerns is in sight. */
  rollFor(fighters: readonly Fighter[], rule: string, dice: Dice, purpose: Phrase): number {
    const roll = (): number => this.scene().roll({ by: null, rule, dice, purpose }).total;
    return fighters.some(({ id }) => !this.absent.has(id)) ? roll() : this.#inSecret(roll);
  }

  /** How many of a line there are. The public sees who comes, but never the dice. */
  rollCount({ line, creature, count }: CheckedLine): number {
    const purpose = say`for the number of ${plain(creature.name)}`;
    const roll = (): number =>
      this.#sceneOf([]).roll({ by: null, rule: "Reinforcements", dice: count, purpose, secret: true }).total;
    return Math.max(1, line.hidden ? this.#inSecret(roll) : roll());
  }

  /** Rolls what a sheet leaves to the dice. Only its id is read, for the fighter may not be made yet. */
  sheetRoller(id: string): (rule: string, dice: Dice) => number {
    const scene = this.#sceneOf([]);
    return (rule, dice) => scene.roll({ by: { id } as Fighter, rule, dice, secret: true }).total;
  }

  /** Makes this board the fight's, and tells what has not been told before. */
  commit(told = 0): void {
    this.decision.fight.board = this.board;
    this.decision.report(this.hand.reports.slice(told));
  }

  #sceneWith(also: readonly string[]): Resolution {
    const extra = new Set(also);
    return this.#sceneOf(this.board.fighters.filter(({ id }) => !this.absent.has(id) || extra.has(id)));
  }

  #sceneOf(fighters: readonly Fighter[]): Resolution {
    const { field, round } = this.board;
    return new Resolution(this.rules, { fighters, field, round }, this.hand);
  }

  #inSecret<T>(act: () => T): T {
    this.hand.unseen = true;
    const result = act();
    this.hand.unseen = false;
    return result;
  }
}
