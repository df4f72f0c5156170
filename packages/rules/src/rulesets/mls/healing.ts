import { hpOf, isFighting, isHelpless, type Phrase, say } from "../../kit/index.ts";
import { Cup } from "./cup.ts";
import { diceOfLevel } from "./damage.ts";
import { isEngaged } from "./engagement.ts";
import { endPoison, isPoisoned } from "./poison.ts";
import { isPastSaving, killOutright } from "./shock.ts";
import type { Fighter, Resolution } from "./types.ts";

export function potionsOf({ sheet, state }: Fighter): number {
  return Math.max(0, (sheet.potions ?? 0) - state.potionsSpent);
}

export function isAtHand({ status }: Fighter): boolean {
  return status !== "dead" && status !== "fled";
}

/** First aid heals once, until the patient is wounded again. */
export function wouldGain(patient: Fighter, potion: boolean): boolean {
  return isAtHand(patient) && (isPoisoned(patient) || (patient.wounds > 0 && (potion || !patient.state.treated)));
}

export function mend(fighter: Fighter, amount: number, scene: Resolution, cause?: Phrase): void {
  scene.heal(fighter, amount, cause);
  rouse(fighter, "Healing", scene);
}

/** What follows with no roll when the referee sets a fighter's hit points. */
export function settle(fighter: Fighter, scene: Resolution): void {
  if (isPastSaving(fighter)) killOutright(fighter, scene);
  else rouse(fighter, "Healing", scene);
}

export function rouse(fighter: Fighter, rule: string, scene: Resolution): void {
  if (fighter.status !== "down" || hpOf(fighter) <= 0) return;
  Object.assign(fighter.state, { engaged: [], reeling: false, holding: null, heldBy: null, tending: null });
  scene.setStatus(fighter, "fighting", rule, say`${fighter} gets up again.`);
}

/** At a turn's end, for those who have spent it on first aid or a potion. */
export function finishTending(scene: Resolution): void {
  const cup = new Cup();
  for (const healer of scene.fighters) {
    const { tending } = healer.state;
    if (!tending) continue;
    healer.state.tending = null;
    const patient = scene.find(tending.patient);
    if (!patient || !isFighting(healer) || isHelpless(healer) || !wouldGain(patient, tending.potion)) continue;
    if (isEngaged(patient, scene)) scene.tell("First Aid", say`${healer} cannot tend ${patient}, who is in melee.`);
    else treat(healer, patient, tending.potion, cup, scene);
  }
  cup.cast(scene);
}

function treat(healer: Fighter, patient: Fighter, potion: boolean, cup: Cup, scene: Resolution): void {
  const level = potion ? scene.options.potion : patient.state.treated ? 0 : scene.options.firstAid;
  if (potion) healer.state.potionsSpent++;
  else patient.state.treated = true;
  endPoison(patient, scene);
  if (level === 0 || patient.wounds === 0) return;

  const rule = potion ? "Potion" : "First Aid";
  cup.add({ by: healer, rule, dice: diceOfLevel(level), purpose: say`to heal ${patient}`, target: patient }, (roll) =>
    mend(patient, roll.total, scene, potion ? say`from a potion` : say`from first aid`),
  );
}
