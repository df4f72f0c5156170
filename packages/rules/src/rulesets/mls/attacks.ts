import { effectsOn, sumOf } from "../../kit/index.ts";
import { isApproach, ROUNDS_A_TURN } from "./clock.ts";
import type { Fighter, Scene } from "./types.ts";

const MOST_ATTACKS = 12;

export function attacksATurn(fighter: Fighter): number {
  const { dexterity } = fighter.sheet;
  const attacks = ROUNDS_A_TURN + (dexterity >= 6 ? 2 : dexterity >= 4 ? 1 : 0);
  if (fighter.conditions.length === 0) return attacks;
  return Math.max(0, Math.min(MOST_ATTACKS, attacks + sumOf(effectsOn(fighter, "attacks"))));
}

/** A fighter's attacks fill the turn's last rounds, so the one-sided rounds come first. */
export function actsThisRound(fighter: Fighter, scene: Scene): boolean {
  return isApproach(scene) || attacksATurn(fighter) >= scene.state.left;
}

export function whyNoAttack(fighter: Fighter, scene: Scene): string | undefined {
  if (!actsThisRound(fighter, scene)) return "This round belongs to those with more attacks.";
  return fighter.state.reeling ? "One who is reeling cannot attack." : undefined;
}
