import type { Order } from "@affray/protocol";
import { idIn } from "../../kit/index.ts";
import { type Arm, canAct, type Game, isShot, isSpell, meleeArm, meleeTarget, WAIT, wielded } from "../d20/index.ts";
import { holderOf } from "./holds.ts";
import type { Adnd, Figure, Round } from "./kit.ts";
import { type Manner, unarmed, usualPunch } from "./unarmed.ts";
import { attacksNow } from "./weapons.ts";

/** What one figure means to do this round, and how much of it is left. */
export interface Turn {
  figure: Figure;
  order: Order;
  /** The order as the shared movement rules read it. */
  footwork: Order;
  /** What its attacks go on. Without a deed they are only good for parries. */
  deed: "melee" | "overbear" | "shot" | "other" | undefined;
  arm: Arm;
  unarmed: boolean;
  attacks: number;
  /** Attacks that the order holds back for parries. */
  reserved: number;
  offHand: "ready" | "declared" | "spent";
  offHandPenalty: boolean;
  /** The initiative count of its next attack, or Infinity for one who rolled none. */
  count: number;
  /** It has attacked; it has done anything at all; its move is spent; it was told to wait for a weapon; it charged. */
  struck: boolean;
  acted: boolean;
  moved: boolean;
  waited: boolean;
  charged: boolean;
  /** The foe against whom its shield is interposed. */
  interposing: string | undefined;
}

const DEEDS: Record<string, Turn["deed"]> = {
  attack: "melee",
  "attack-two-handed": "melee",
  hold: "melee",
  set: "melee",
  charge: "melee",
  punch: "melee",
  wrestle: "melee",
  overbear: "overbear",
  squeeze: "other",
  "break-free": "other",
  maul: "other",
  breathe: "other",
  bind: "other",
  mount: "other",
  dismount: "other",
};

const FOOTWORK: Record<string, string> = {
  set: "hold",
  charge: "attack",
  punch: "attack",
  wrestle: "attack",
  overbear: "attack",
  bind: "approach",
};

/** Orders that leave no attack even for a parry. */
const ALL_OUT = ["run", "drop-shield-and-run", "flee", "interpose", "restrain"];

/** One round's working: everyone's turn, and the game as it is played with those in view. None of it is stored. */
export class Fray {
  readonly scene: Round;
  readonly game: Game<Adnd>;
  readonly turns: readonly Turn[];
  /** What must wait until all who act on this count have done so. */
  readonly afterCount: (() => void)[] = [];
  readonly #byFigure: Map<Figure, Turn>;

  constructor(scene: Round, orderOf: (figure: Figure) => Order, gameFor: (fray: Fray) => Game<Adnd>) {
    this.scene = scene;
    this.turns = scene.fighters.map((figure) => plan(figure, canAct(figure) ? orderOf(figure) : WAIT, scene));
    this.#byFigure = new Map(this.turns.map((turn) => [turn.figure, turn]));
    this.game = gameFor(this);
  }

  turnOf(figure: Figure): Turn {
    return this.#byFigure.get(figure) ?? plan(figure, WAIT, this.scene);
  }

  hasAttack(turn: Turn): boolean {
    return turn.attacks > 0 && canAct(turn.figure);
  }

  /** Whom its melee attack would fall on now. */
  foeOf({ figure, order }: Turn): Figure | undefined {
    return meleeTarget(figure, order, this.scene) as Figure | undefined;
  }
}

/** Ends all that a figure might still have done this round. */
export function forfeit(turn: Turn): void {
  Object.assign(turn, { attacks: 0, reserved: 0, offHand: "spent", acted: true, moved: true, interposing: undefined });
}

export function spendAttacks(turn: Turn, attacks: number): void {
  turn.attacks -= attacks;
  turn.struck = true;
  turn.acted = true;
}

function plan(figure: Figure, order: Order, scene: Round): Turn {
  const { action, args } = order;
  const deed = isShot(order) ? "shot" : isSpell(order) ? "other" : DEEDS[action];
  const arm = deed === "shot" ? wielded(figure, scene) : armFor(figure, order, scene);
  const attacks = attacksFor(figure, order, deed, arm, scene);
  const guard = idIn(order, "parry");
  const keepsOne = guard === "hold-back" || guard === "both";
  const onlyParries = action === "parry" || action === "snatch-shield";
  const reserved = onlyParries ? attacks : Math.min(attacks, keepsOne ? 1 : 0);
  const offHand = guard === "off-hand" || guard === "both";
  const holds = action === "squeeze" || action === "restrain";
  return {
    figure,
    order,
    footwork: { action: FOOTWORK[action] ?? action, args },
    deed,
    arm,
    unarmed: holds || ((deed === "melee" || deed === "overbear") && arm.kind === "fists"),
    attacks: attacks - reserved,
    reserved,
    offHand: ALL_OUT.includes(action) ? "spent" : offHand || onlyParries ? "declared" : "ready",
    offHandPenalty: offHand,
    count: Number.POSITIVE_INFINITY,
    struck: false,
    acted: false,
    moved: holds || holderOf(figure, scene) !== undefined,
    waited: false,
    charged: false,
    interposing: action === "interpose" ? idIn(order, "target") : undefined,
  };
}

function armFor(figure: Figure, order: Order, scene: Round): Arm {
  if (order.action === "wrestle" || order.action === "overbear") return unarmed(order.action);
  if (order.action === "punch") return unarmed((idIn(order, "with") as Manner | undefined) ?? usualPunch(figure));
  return meleeArm(figure, scene);
}

function attacksFor(figure: Figure, { action }: Order, deed: Turn["deed"], arm: Arm, scene: Round): number {
  if (!canAct(figure) || ALL_OUT.includes(action)) return 0;
  if (deed === "other") return 1;
  const attacks = attacksNow(figure, arm, deed === "shot", scene);
  return deed === "overbear" ? Math.min(attacks, 1) : attacks;
}
