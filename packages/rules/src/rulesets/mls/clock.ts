import { effectsOn, sumOf } from "../../kit/index.ts";
import type { Fighter, Scene } from "./types.ts";

export const ROUNDS_A_TURN = 3;
const MOST_ATTACKS = 12;

export function attacksATurn(fighter: Fighter): number {
  const { dexterity } = fighter.sheet;
  const attacks = ROUNDS_A_TURN + (dexterity >= 6 ? 2 : dexterity >= 4 ? 1 : 0);
  if (fighter.conditions.length === 0) return attacks;
  return Math.max(0, Math.min(MOST_ATTACKS, attacks + sumOf(effectsOn(fighter, "attacks"))));
}

export function isTurnStart({ field }: Scene): boolean {
  return field.left === 0;
}

export function isApproach({ field }: Scene): boolean {
  return field.turn === 0;
}

/** Extra rounds come before the turn's ordinary three. */
export function isExtraRound(scene: Scene): boolean {
  return !isApproach(scene) && scene.field.left > ROUNDS_A_TURN;
}

/** A fighter's attacks fill the turn's last rounds, so the one-sided rounds come first. */
export function actsThisRound(fighter: Fighter, scene: Scene): boolean {
  return isApproach(scene) || attacksATurn(fighter) >= scene.field.left;
}

export function step(scene: Scene): { kind: string; heading: string } {
  const { turn, left } = scene.field;
  if (isTurnStart(scene)) return { kind: "turn", heading: `Turn ${turn}, positions` };
  if (isApproach(scene)) return { kind: "round", heading: `Approach, ${left} ${left > 1 ? "rounds" : "round"} to go` };
  const round = isExtraRound(scene) ? "extra attack" : `round ${ROUNDS_A_TURN + 1 - left}`;
  return { kind: "round", heading: `Turn ${turn}, ${round}` };
}
