import { effectsOn, sumOf } from "../../kit/index.ts";
import type { SceneState } from "./state.ts";
import type { Fighter, Rules, Scene } from "./types.ts";

export const ROUNDS_A_TURN = 3;
const MOST_ATTACKS = 12;

export function initialSceneState({ options }: Rules): SceneState {
  return { turn: options.approachRounds > 0 ? 0 : 1, left: options.approachRounds };
}

export function isTurnStart(scene: Scene): boolean {
  return scene.state.left === 0;
}

export function isApproach(scene: Scene): boolean {
  return scene.state.turn === 0;
}

/** Extra rounds come before the turn's ordinary three. */
export function isExtraRound(scene: Scene): boolean {
  return !isApproach(scene) && scene.state.left > ROUNDS_A_TURN;
}

export function step(scene: Scene): { kind: string; heading: string } {
  const { turn, left } = scene.state;
  if (isTurnStart(scene)) return { kind: "turn", heading: `Turn ${turn}, positions` };
  if (isApproach(scene)) return { kind: "round", heading: `Approach, ${left} ${left > 1 ? "rounds" : "round"} to go` };
  const round = isExtraRound(scene) ? "extra attack" : `round ${ROUNDS_A_TURN + 1 - left}`;
  return { kind: "round", heading: `Turn ${turn}, ${round}` };
}

/** Dexterity 4 gives one extra attack, and 6 gives two. */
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
