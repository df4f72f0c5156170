import type { Order } from "@affray/protocol";
import { idIn } from "../../kit/index.ts";
import { blowsOf, strikeEach } from "./attacks.ts";
import { foeInReach, MELEE_RANGE } from "./field.ts";
import { meleeArm } from "./hands.ts";
import type { Fighter, Game, Resolution, Scene } from "./types.ts";

/** A round's melee attack, on the ordered target or else the next foe in reach. */
export function attackInMelee(game: Game, fighter: Fighter, order: Order, scene: Resolution): void {
  const target = meleeTarget(fighter, order, scene);
  if (!target) return;
  const arm = meleeArm(fighter, scene);
  fighter.state.wielding = arm.id;
  strikeEach(game, blowsOf(game, { by: fighter, target, arm, missile: false }, scene), MELEE_RANGE, scene);
}

export function meleeTarget(fighter: Fighter, order: Order, scene: Scene): Fighter | undefined {
  return foeInReach(fighter, idIn(order, "target") ?? fighter.state.target, MELEE_RANGE, scene);
}
