import type { StepOrder } from "../../kit/index.ts";
import { canAct, type Game, meleeTarget, meleeWeapon, type Weapon } from "../d20/index.ts";
import { attacksNow } from "./fighter/weapons.ts";
import type { Adnd, Fighter, Resolution, Scene } from "./types.ts";

/** What is known only while a round is being resolved: everyone's plan, and how much of it is left. Never stored. */
export class RoundState {
  readonly scene: Resolution;
  /** Its hooks see this round's plans. */
  readonly game: Game<Adnd>;
  /** By lot. */
  readonly plans: Plan[] = [];
  /** The plans of those who began the round with a lance. */
  readonly lancers: Plan[] = [];
  /** What must wait until all who act on this count have done so. */
  readonly afterCount: (() => void)[] = [];
  readonly #byFighter = new Map<Fighter, Plan>();

  constructor(scene: Resolution, createGame: (round: RoundState) => Game<Adnd>) {
    this.scene = scene;
    this.game = createGame(this);
  }

  addPlan(plan: Plan): void {
    this.plans.push(plan);
    this.#byFighter.set(plan.fighter, plan);
  }

  /** Everyone on the scene has one, the fallen included. */
  planOf(fighter: Fighter): Plan {
    return this.#byFighter.get(fighter) as Plan;
  }

  /** Whom its melee attack would be made against now. */
  foeOf({ fighter, order }: Plan): Fighter | undefined {
    return meleeTarget(fighter, order, this.scene);
  }
}

/** How the round treats one kind of order. */
export interface OrderTraits {
  /** What it spends its attacks on. Without a kind, they are only good for parries. */
  kind?: "melee" | "overbear" | "shot" | "other";
  /** The common order whose movement it shares. */
  movesAs?: string;
  /** It only reacts to what others do, and so rolls no initiative. */
  untimed?: boolean;
  /** It leaves no attack, even for a parry. */
  allOut?: boolean;
  onlyParries?: boolean;
  keepsHold?: boolean;
  runs?: boolean;
}

/** What one fighter means to do this round, and how much of it is left. */
export interface Plan {
  readonly fighter: Fighter;
  readonly order: StepOrder;
  readonly traits: OrderTraits;
  weapon: Weapon;
  /** It is using unarmed combat this round. */
  readonly unarmed: boolean;
  attacks: number;
  /** Attacks that the order holds back for parries. */
  reserved: number;
  offHand: "ready" | "declared" | "spent";
  offHandPenalty: boolean;
  /** The initiative count of its next attack, or Infinity for one who rolled none. */
  count: number;
  /** It has made an attack. */
  struck: boolean;
  /** It has attacked, parried or moved, and so is too late to interpose. */
  acted: boolean;
  /** Its move is spent. */
  moved: boolean;
  /** The log has said that it waits for an armed defender. */
  waited: boolean;
  charged: boolean;
  /** The id of the foe against whom its shield is interposed. */
  interposing: string | undefined;
}

export function hasAttack({ attacks, fighter }: Plan): boolean {
  return attacks > 0 && canAct(fighter);
}

/** The attacks that could go on parries. A rate of fire gives no more of them than one would have in melee. */
export function attacksToSpare({ fighter, traits, attacks }: Plan, scene: Scene): number {
  if (traits.kind !== "shot") return attacks;
  return Math.min(attacks, attacksNow(fighter, meleeWeapon(fighter, scene), false, scene));
}

/** Ends all that a fighter might still have done this round. */
export function forfeitRound(plan: Plan): void {
  Object.assign(plan, { attacks: 0, reserved: 0, offHand: "spent", acted: true, moved: true, interposing: undefined });
}

export function spendAttacks(plan: Plan, attacks: number): void {
  plan.attacks -= attacks;
  plan.struck = true;
  plan.acted = true;
}
