import { canAct, type Game, meleeTarget, type OrderOf, WAIT } from "../d20/index.ts";
import { type Plan, planFor } from "./plans.ts";
import type { Adnd, Fighter, Resolution } from "./types.ts";

/** One round's working: everyone's plan, and the game as it is played with those in view. None of it is stored. */
export class Fray {
  readonly scene: Resolution;
  readonly game: Game<Adnd>;
  readonly plans: readonly Plan[];
  /** What must wait until all who act on this count have done so. */
  readonly afterCount: (() => void)[] = [];
  readonly #byFighter = new Map<Fighter, Plan>();

  constructor(scene: Resolution, orderOf: OrderOf<Adnd>, gameFor: (fray: Fray) => Game<Adnd>) {
    this.scene = scene;
    this.plans = scene.fighters.map((fighter) => planFor(fighter, canAct(fighter) ? orderOf(fighter) : WAIT, scene));
    for (const plan of this.plans) this.#byFighter.set(plan.fighter, plan);
    this.game = gameFor(this);
  }

  planOf(fighter: Fighter): Plan {
    return this.#byFighter.get(fighter) ?? planFor(fighter, WAIT, this.scene);
  }

  /** Whom its melee attack would fall on now. */
  foeOf({ fighter, order }: Plan): Fighter | undefined {
    return meleeTarget(fighter, order, this.scene) as Fighter | undefined;
  }
}
