import type { Action, Link, Order, Point, Rank, Stat, Topic } from "@affray/protocol";
import type { TObject, TSchema } from "@sinclair/typebox";
import type { Dice } from "./dice.ts";
import type { Fighter } from "./fighter.ts";
import type { Resolution } from "./resolution.ts";
import type { Rules, Scene } from "./scene.ts";
import type { Adoption } from "./stat-block.ts";

/** The types that a ruleset brings. All are plain JSON, since a fight is stored and rebuilt from them. */
export interface Kit {
  /** A sheet as people write it, with gaps. */
  draft: { hitPoints?: number };
  /** A sheet with its gaps filled. It is itself a valid draft, for the referee edits it and it is read again. */
  sheet: { hitPoints: number };
  /** What changes about one combatant in a fight, beyond wounds, status and conditions. */
  state: object;
  /** What changes about the fight as a whole. */
  field: object;
  options: object;
  tables: object;
}

/**
 * A game's rules. The core owns steps, orders, secrecy, undo and storage; a ruleset sees only a scene of combatants.
 *
 * The referee may edit, hide or remove anyone between steps, so an id kept in `state` may no longer be on the scene.
 * Only the methods that take a `Resolution` may change anything.
 */
export interface Ruleset<K extends Kit = Kit> {
  id: string;
  title: string;
  credit: string;
  field: "ranks" | "plane";
  /** The page draws its forms from these schemas' titles, descriptions and examples. */
  sheetSchema: TObject;
  /** Each option has a `default`, or is optional in `K["options"]`. */
  optionsSchema: TObject;
  /** The referee can replace each through `options.tables`. */
  tables: { [Name in keyof K["tables"]]: { schema: TSchema; value: K["tables"][Name] } };
  bestiary: readonly Beast<K>[];
  topics: readonly Topic[];

  /** The rule that a sheet breaks, if any. It has already passed `sheetSchema`. */
  faultIn(draft: K["draft"], rules: Rules<K>): SheetFault | undefined;
  /** Fills the gaps. Leave out whatever follows from other fields, or an edit of those would not show. */
  complete(draft: K["draft"], rules: Rules<K>, roll: (rule: string, dice: Dice) => number): K["sheet"];
  /** Makes a sheet of an imported stat block. What it does not use goes into the sheet's `notes`, if it has them. */
  adopt(adoption: Adoption<K["draft"]>, rules: Rules<K>): void;
  freshState(sheet: K["sheet"], rules: Rules<K>): K["state"];
  freshField(rules: Rules<K>): K["field"];
  /** The state with which a survivor enters the next fight. */
  carriedState(fighter: Fighter<K>, rules: Rules<K>): K["state"];
  /** The conditions, such as lying prone, that a survivor leaves behind. */
  fleetingConditions?: readonly string[];
  /** Places newcomers, who are already on the scene: everyone at the start, and reinforcements. Changes only them. */
  arrive(newcomers: readonly Fighter<K>[], scene: Resolution<K>): void;

  /** The open step. A last order is remembered for each `kind`. */
  step(scene: Scene<K>): { kind: string; heading: string };
  /**
   * All that a fighter might do, at least one of them allowed. This is the only judge of an order: the `why` that greys
   * a choice is also its refusal. Players read these words, so they never hang on a foe's secret numbers.
   */
  actions(fighter: Fighter<K>, scene: Scene<K>): Action[];
  /** An allowed order with every required slot filled. Simulations call this and never `actions`, so keep it quick. */
  defaultOrder(fighter: Fighter<K>, scene: Scene<K>): Order;
  /** Plays the step out, and calls `scene.endRound()` if a round has passed. */
  resolve(scene: Resolution<K>, orderOf: (fighter: Fighter<K>) => Order): void;

  /** Damage from the referee, past any armour, with all that follows from a wound. */
  harm(fighter: Fighter<K>, amount: number, scene: Resolution<K>): void;
  /** Healing from the referee, with all that follows from it. */
  mend(fighter: Fighter<K>, amount: number, scene: Resolution<K>): void;
  /** Brings a fighter's state in line after the referee has edited it or replaced a table. */
  amend(fighter: Fighter<K>, formerSheet: K["sheet"], scene: Resolution<K>): void;
  /** What follows, with no roll, when the referee sets a fighter's hit points and leaves its status to the rules. */
  settle?(fighter: Fighter<K>, scene: Resolution<K>): void;
  /** The referee's calls that are this game's own, such as "surrounded" or "asleep". */
  rulings(fighter: Fighter<K>, scene: Scene<K>): Action[];
  rule(fighter: Fighter<K>, ruling: Order, scene: Resolution<K>): void;

  describe(fighter: Fighter<K>, scene: Scene<K>): Description;
}

export interface Beast<K extends Kit = Kit> {
  name: string;
  sheet: K["draft"];
  mount?: { name: string; sheet: K["draft"] };
}

export interface SheetFault {
  field: string;
  /** Follows the field's name: "cannot go with a two-handed sword, which takes both hands". */
  complaint: string;
}

export interface Description {
  /** Secret, unless the combatant is a player's. */
  stats: Stat[];
  /** Public. Only what is worth a player's attention: a change of tags ends "keep going". */
  tags: string[];
  /** Public. */
  links: Link[];
  rank?: Rank;
  at?: Point;
  /** For the referee: what the sheet says that the rules do not adjudicate. */
  notes?: string[];
}
