import type { Scene } from "./types.ts";

export const ROUNDS_A_TURN = 3;

export function isTurnStart({ state: field }: Scene): boolean {
  return field.left === 0;
}

export function isApproach({ state: field }: Scene): boolean {
  return field.turn === 0;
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
