import { hpOf, isFighting, type Phrase, say, type Wound } from "../../../kit/index.ts";
import type { Fighter, Game, Resolution } from "../types.ts";
import { disturbSleep } from "./conditions.ts";

export function dealDamage(game: Game, fighter: Fighter, amount: number, scene: Resolution, wound?: Wound): void {
  scene.wound(fighter, amount, wound);
  disturbSleep(fighter, scene);
  game.updateStatus(fighter, scene);
}

export function heal(game: Game, fighter: Fighter, amount: number, scene: Resolution, cause?: Phrase): void {
  scene.heal(fighter, amount, cause);
  fighter.state.burns = Math.max(0, fighter.state.burns - amount);
  game.updateStatus(fighter, scene);
}

/** The simplest dying rule. It spares one who is `down`, which only the referee can have ruled. */
export function dieAtZero(fighter: Fighter, scene: Resolution): void {
  if (hpOf(fighter) <= 0 && fighter.status !== "down") scene.setStatus(fighter, "dead", "Death");
}

export function regenerate(fighter: Fighter, scene: Resolution): void {
  const { regeneration, regeneratesFrom = 1 } = fighter.sheet;
  if (!regeneration || !isFighting(fighter) || scene.round < regeneratesFrom) return;
  const amount = Math.min(regeneration, fighter.wounds - fighter.state.burns);
  if (amount > 0) scene.heal(fighter, amount, say`as the wounds close`);
}
