import { hpOf, isFighting, type Phrase, say, type Wound } from "../../kit/index.ts";
import { stir } from "./conditions.ts";
import type { Figure, Game, Round } from "./types.ts";

export function hurt(game: Game, figure: Figure, amount: number, scene: Round, wound?: Wound): void {
  scene.wound(figure, amount, wound);
  stir(figure, scene);
  game.settle(figure, scene);
}

export function mend(game: Game, figure: Figure, amount: number, scene: Round, cause?: Phrase): void {
  scene.heal(figure, amount, cause);
  figure.state.burns = Math.max(0, figure.state.burns - amount);
  game.settle(figure, scene);
}

/** The plainest dying rule. Only the referee puts anyone `down`, and that mercy stands. */
export function dieAtZero(figure: Figure, scene: Round): void {
  if (hpOf(figure) <= 0 && figure.status !== "down") scene.become(figure, "dead", "Death");
}

/** Regeneration, and then the conditions whose time is up. */
export function endRound(scene: Round): void {
  for (const figure of scene.fighters) {
    const { regeneration, regeneratesFrom = 1 } = figure.sheet;
    if (!regeneration || !isFighting(figure) || scene.round < regeneratesFrom) continue;
    const amount = Math.min(regeneration, figure.wounds - figure.state.burns);
    if (amount > 0) scene.heal(figure, amount, say`as the wounds close`);
  }
  scene.endRound();
}
