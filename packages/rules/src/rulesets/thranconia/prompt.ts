import type { Action } from "@affray/protocol";
import { diceText } from "../../kit/index.ts";
import { type Arm, armsAtHand, CONTACT, feetBetween, isMelee, MELEE_RANGE } from "../d20/index.ts";
import { game } from "./game.ts";
import { meleeReach, ratingOf, reachOf } from "./size-rating.ts";
import type { Fighter, Scene } from "./types.ts";

/** Adds to the melee attacks what this game makes a choice hang on: each weapon's numbers, and who is a lunge away. */
export function withRatings(actions: Action[], fighter: Fighter, scene: Scene): Action[] {
  const arms = armsAtHand(fighter, scene);
  const reach = meleeReach(fighter, scene);
  for (const slot of actions.filter(({ id }) => isMelee({ action: id, args: {} })).flatMap(({ slots }) => slots)) {
    if (slot.type === "choice" && slot.name === "weapon") {
      slot.choices = slot.choices.map((choice) => {
        const arm = arms.find(({ id }) => id === choice.id);
        return { ...choice, detail: arm && numbersOf(arm, fighter, scene) };
      });
    } else if (slot.type === "combatant") {
      slot.choices = slot.choices.map((choice) => {
        const feet = feetBetween(fighter, scene.find(choice.id) ?? fighter);
        return feet > reach && feet <= MELEE_RANGE ? { ...choice, detail: `${choice.detail}: a lunge away` } : choice;
      });
    }
  }
  return actions;
}

function numbersOf(arm: Arm, by: Fighter, scene: Scene): string | undefined {
  const rating = ratingOf(arm, scene);
  if (rating === undefined) return undefined;
  const { dice } = game.damage({ by, target: by, arm, missile: false }, scene);
  return `S-R ${rating}, ${diceText(dice)}${reachOf(arm, scene) > CONTACT ? ", reach" : ""}`;
}
