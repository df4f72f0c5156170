import type { Order, Stat } from "@affray/protocol";
import type * as kit from "../../kit/index.ts";
import type { Dice, Modifier, Move, SheetConversion, Wound } from "../../kit/index.ts";
import type { MAGIC_TABLES } from "./magic-tables.ts";
import type { SaveKind } from "./saves.ts";
import type { Attack, Draft, Options } from "./schemas.ts";
import type { State } from "./state.ts";
import type { ValuesOf } from "./tables.ts";
import type { Weapon } from "./weapons.ts";

type Sheet = Draft & { hitPoints: number };

/** What the base reads. Each game brings its own weapons, with more columns, and its own armour. */
interface Tables extends ValuesOf<typeof MAGIC_TABLES> {
  weapons: Record<string, Weapon>;
  armor: Record<string, number>;
}

/** What every d20 ruleset's kit extends. */
export interface D20 {
  draft: Draft;
  sheet: Sheet;
  state: State;
  sceneState: object;
  options: Options;
  tables: Tables;
}

export type Fighter<K extends D20 = D20> = kit.Fighter<K>;
export type Rules = kit.Rules<D20>;
export type Scene<K extends D20 = D20> = kit.Scene<K>;
export type Resolution<K extends D20 = D20> = kit.Resolution<K>;
export type OrderOf<K extends D20 = D20> = (fighter: Fighter<K>) => Order;

/** One way to attack: a weapon in a certain grip, a creature's listed attack, bare hands or an aimed spell. */
export interface Arm {
  id: string;
  /** Secret. */
  label: string;
  kind: "weapon" | "natural" | "fists" | "spell";
  /** Its row in the weapons table. */
  weapon?: string;
  /** Damage that the sheet or the spell lists, which outranks the weapon's. */
  dice?: Dice;
  /** The sheet's entry, with its special effects. */
  attack?: Attack;
  plus: number;
  silver: boolean;
  twoHanded: boolean;
  melee: boolean;
  /** The upper bounds of short, medium and long range, in feet. */
  range?: readonly number[];
  /** Rounds between one shot and the next. */
  reload: number;
  /** How many more of the same the sheet lists. */
  spares?: number;
  /** The rest of a creature's routine: the second claw and the bite. */
  also: readonly Arm[];
}

/** One attack roll, and what follows from it. */
export interface Blow<K extends D20 = D20> {
  by: Fighter<K>;
  target: Fighter<K>;
  arm: Arm;
  missile: boolean;
  /** To hit, for this blow alone. */
  modifiers?: readonly Modifier[];
  /** The target's back is turned, so its shield does not count. */
  fromBehind?: boolean;
  /** Whom else it may fall on once the target is down. By default, any foe. */
  mayTurnTo?(foe: Fighter<K>): boolean;
}

/** What differs between the d20 games, apart from the order of a round. The base adds conditions, spells and magic. */
export interface Game<K extends D20 = D20> {
  /** Feet a round, on its own legs. */
  speed(fighter: Fighter<K>, scene: Scene<K>): number;
  toHit(blow: Blow<K>, scene: Scene<K>): Test;
  damage(blow: Blow<K>, scene: Scene<K>): { dice: Dice; modifiers: Modifier[] };
  save(fighter: Fighter<K>, kind: SaveKind, scene: Scene<K>): Test;
  /** What its hit points now mean, after a loss or a gain. */
  settle(fighter: Fighter<K>, scene: Resolution<K>): void;
  /** Its armour class and whatever else this game adds to the common numbers. */
  stats(fighter: Fighter<K>, scene: Scene<K>): Stat[];

  /** The blows that one attack is made of. By default, the arm's routine. */
  blows?(first: Blow<K>, scene: Scene<K>): Blow<K>[];
  /** A last word before the attack roll exists, such as a parry. Gives further modifiers to hit. */
  beforeRoll?(blow: Blow<K>, scene: Resolution<K>): readonly Modifier[];
  /** Overrules the total, as a natural 20 may. */
  hits?(natural: number, reached: boolean): boolean;
  /** Between a hit and its wound, such as a shield thrust in the way. Gives what comes off the damage, as negatives. */
  beforeWound?(blow: Blow<K>, damage: number, scene: Resolution<K>): readonly Modifier[];
  /** Takes a blow's hit points off, where not every wound is alike. By default, `hurt`. */
  wound?(blow: Blow<K>, amount: number, wound: Wound, scene: Resolution<K>): void;
  /** What follows a hit, given how far it was over the number needed and the hit points that it took. */
  afterHit?(blow: Blow<K>, hit: { margin: number; lost: number }, scene: Resolution<K>): void;
  /** Overrules whether the target's shield is in the blow's way. */
  shieldCounts?(blow: Blow<K>, scene: Scene<K>): boolean;
  /** Whether one who can act is also free to strike a foe who turns away. By default, it is. */
  hasFreeAttack?(fighter: Fighter<K>, scene: Scene<K>): boolean;
  /** An imported move as a sheet's `move`. By default, its rate. */
  moveFrom?(move: Move): number;
  /** Takes from an imported stat block the fields that only this game's sheets have. */
  adopt?(adoption: SheetConversion<K["draft"]>): void;
  /** Whatever else a character loses with a level, once its sheet is at the lower one. */
  afterLevelLoss?(fighter: Fighter<K>, scene: Resolution<K>): void;
}

/** A d20 roll: the chart's number, and what is added to the die. */
export interface Test {
  needed: number;
  modifiers: Modifier[];
}
