import type { Action } from "@affray/protocol";
import { hpOf, idIn, say, type Wound } from "../../kit/index.ts";
import { candidatesWithin, feetBetween, type Game, hurt, MELEE_RANGE, partIfApart } from "../d20/index.ts";
import { AVERAGE_SCORE } from "./abilities.ts";
import type { Adnd, Board, Figure, Round } from "./kit.ts";

import type { Fray, Turn } from "./turns.ts";

const DYING = "Dying";

/** Its hit points, were the part of its wounds that is not real to wear off. */
export function realHpOf(figure: Figure): number {
  return hpOf(figure) + bruisesOf(figure);
}

export function bruisesOf({ state, wounds }: Figure): number {
  return Math.min(state.bruises, wounds);
}

/** All of it counts towards a knockout. Half of the running total is real, but never the last hit point. */
export function subdue(game: Game<Adnd>, figure: Figure, amount: number, wound: Wound, scene: Round): void {
  const { state } = figure;
  const real = Math.floor((state.subdual + amount) / 2) - Math.floor(state.subdual / 2);
  state.bruises = bruisesOf(figure) + amount - Math.min(real, Math.max(0, realHpOf(figure) - 1));
  state.subdual += amount;
  hurt(game, figure, amount, scene, { ...wound, cause: wound.by && say`from ${wound.by} (subdual)` });
}

export function settle(figure: Figure, scene: Round): void {
  const { sheet, state, status } = figure;
  tidyWounds(figure);
  if (status === "dead") return;
  if (hpOf(figure) > 0) {
    if (state.felled && status === "down") {
      scene.become(figure, "fighting", DYING, say`${figure} comes round.`);
      partIfApart(figure, scene);
    }
    state.felled = false;
    return;
  }
  const real = realHpOf(figure);
  const deathAt = sheet.class === undefined ? 0 : -(sheet.constitution ?? AVERAGE_SCORE);
  if (real <= deathAt) scene.become(figure, "dead", "Death");
  else if (status !== "fled") {
    state.felled = true;
    if (real > 0) scene.become(figure, "down", "Subdual damage", say`${figure} is knocked out.`);
    else scene.become(figure, "down", DYING, say`${figure} falls unconscious.`);
  }
}

/** Healing mends real wounds first, and whatever is left over comes off the rest. */
export function tidyWounds(figure: Figure): void {
  const { state } = figure;
  state.bruises = bruisesOf(figure);
  if (state.bruises === 0 && figure.wounds === 0) state.subdual = 0;
  if (state.boundAt !== null) state.boundAt = hpOf(figure) > 0 ? null : Math.min(state.boundAt, figure.wounds);
}

export function isBleeding(figure: Figure): boolean {
  return figure.status === "down" && realHpOf(figure) < 0 && figure.wounds > (figure.state.boundAt ?? -1);
}

export function bleed(game: Game<Adnd>, figure: Figure, scene: Round): void {
  if (isBleeding(figure)) hurt(game, figure, 1, scene, { cause: say`from bleeding` });
}

export function bindActions(figure: Figure, scene: Board): Action[] {
  const dying = scene.fighters.filter((other) => other.side === figure.side && isBleeding(other));
  if (dying.length === 0) return [];
  const choices = candidatesWithin(figure, dying);
  const slots: Action["slots"] = [{ type: "combatant", name: "target", label: "Target", choices }];
  return [{ id: "bind", label: "Bind wounds", detail: "Go to a dying friend and stop the bleeding", slots }];
}

export function bindWounds({ figure, order }: Turn, { scene }: Fray): void {
  const patient = scene.find(idIn(order, "target"));
  if (patient && isBleeding(patient) && feetBetween(figure, patient) <= MELEE_RANGE) staunch(patient, scene);
}

export function staunch(figure: Figure, scene: Round): void {
  figure.state.boundAt = figure.wounds;
  scene.tell(DYING, say`${figure}'s wounds are bound.`);
}

/** The part that is not real wears off, as it does with half an hour's rest. */
export function shakeOff(figure: Figure, scene: Round): void {
  const bruises = bruisesOf(figure);
  Object.assign(figure.state, { subdual: 0, bruises: 0 });
  scene.heal(figure, bruises, say`as the subdual damage wears off`);
  settle(figure, scene);
}
