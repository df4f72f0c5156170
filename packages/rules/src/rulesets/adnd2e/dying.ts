import type { Action } from "@affray/protocol";
import { hpOf, idIn, say } from "../../kit/index.ts";
import { candidatesWithin, feetBetween, type Game, hurt, MELEE_RANGE, partIfApart } from "../d20/index.ts";
import { AVERAGE_SCORE } from "./abilities.ts";
import type { Fray } from "./fray.ts";
import { forgetHolds } from "./holds.ts";
import type { Plan } from "./plans.ts";
import { bruisesOf, realHpOf } from "./subdual.ts";
import type { Adnd, Fighter, Resolution, Scene } from "./types.ts";

const DYING = "Dying";

/** A creature dies at 0 real hit points, and a character at minus its Constitution. Short of that, 0 puts it down. */
export function settle(fighter: Fighter, scene: Resolution): void {
  const { sheet, state, status } = fighter;
  tidyWounds(fighter);
  if (status === "dead") return;
  if (hpOf(fighter) > 0) {
    if (state.felled && status === "down") {
      scene.setStatus(fighter, "fighting", DYING, say`${fighter} comes round.`);
      partIfApart(fighter, scene);
    }
    state.felled = false;
    return;
  }
  forgetHolds(fighter);
  const real = realHpOf(fighter);
  const deathAt = sheet.class === undefined ? 0 : -(sheet.constitution ?? AVERAGE_SCORE);
  if (real <= deathAt) scene.setStatus(fighter, "dead", "Death");
  else if (status !== "fled") {
    state.felled = true;
    if (real > 0) scene.setStatus(fighter, "down", "Subdual damage", say`${fighter} is knocked out.`);
    else scene.setStatus(fighter, "down", DYING, say`${fighter} falls unconscious.`);
  }
}

/** Healing mends real wounds first, and whatever is left over comes off the rest. */
export function tidyWounds(fighter: Fighter): void {
  const { state } = fighter;
  state.bruises = bruisesOf(fighter);
  if (state.bruises === 0 && fighter.wounds === 0) state.subdual = 0;
  if (state.boundAt !== null) state.boundAt = hpOf(fighter) > 0 ? null : Math.min(state.boundAt, fighter.wounds);
}

export function isBleeding(fighter: Fighter): boolean {
  return fighter.status === "down" && realHpOf(fighter) < 0 && fighter.wounds > (fighter.state.boundAt ?? -1);
}

export function bleed(game: Game<Adnd>, fighter: Fighter, scene: Resolution): void {
  if (isBleeding(fighter)) hurt(game, fighter, 1, scene, { cause: say`from bleeding` });
}

export function bindActions(fighter: Fighter, scene: Scene): Action[] {
  const dying = scene.fighters.filter((other) => other.side === fighter.side && isBleeding(other));
  if (dying.length === 0) return [];
  const choices = candidatesWithin(fighter, dying);
  const slots: Action["slots"] = [{ type: "combatant", name: "target", label: "Target", choices }];
  return [{ id: "bind", label: "Bind wounds", detail: "Go to a dying friend and stop the bleeding", slots }];
}

export function bindWounds({ fighter, order }: Plan, { scene }: Fray): void {
  const patient = scene.find(idIn(order, "target"));
  if (patient && isBleeding(patient) && feetBetween(fighter, patient) <= MELEE_RANGE) staunch(patient, scene);
}

export function staunch(fighter: Fighter, scene: Resolution): void {
  fighter.state.boundAt = fighter.wounds;
  scene.tell(DYING, say`${fighter}'s wounds are bound.`);
}
