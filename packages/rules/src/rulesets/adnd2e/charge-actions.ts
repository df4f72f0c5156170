import type { Action, Slot } from "@affray/protocol";
import { signed } from "../../kit/index.ts";
import {
  type Arm,
  armsAtHand,
  CONTACT,
  choiceOf,
  displacesShield,
  feetBetween,
  foeSlot,
  isEngaged,
  meleeArm,
  mountOf,
  speedOf,
} from "../d20/index.ts";
import { game } from "./game.ts";
import { isOnFoot } from "./mounted.ts";
import type { Fighter, Scene } from "./types.ts";
import { weaponOf } from "./weapons.ts";

/** How far off a foe can be, and still be reached by a charge. */
export function chargeRange(rider: Fighter, scene: Scene): number {
  return Math.floor((speedOf(game, rider, scene) * scene.tables.charge.percentOfMove) / 100) + CONTACT;
}

export function whyNoCharge(rider: Fighter, scene: Scene): string | undefined {
  if (!mountOf(rider, scene)) return "Only a rider can make a cavalry charge.";
  return isEngaged(rider, scene) ? "A charge needs a clear run, and a foe is already in reach." : undefined;
}

export function whyNotChargeAt(rider: Fighter, foe: Fighter, scene: Scene): string | undefined {
  const feet = feetBetween(rider, foe);
  const { runUp } = scene.tables.charge;
  const range = chargeRange(rider, scene);
  if (feet < runUp) return `A charge needs a run of ${runUp} ft, and that foe is ${feet} ft away.`;
  if (feet > range) return `A charge reaches ${range} ft, and that foe is ${feet} ft away.`;
  return isOnFoot(foe, scene) ? undefined : "A charge is made against those on foot.";
}

export function chargeAction(rider: Fighter, scene: Scene): Action {
  const why = whyNoCharge(rider, scene);
  const action = { id: "charge", label: "Charge", once: true, why };
  if (why) return { ...action, slots: [] };
  const target = foeSlot(rider, scene);
  for (const choice of target.choices) {
    const foe = scene.find(choice.id);
    choice.why = foe && whyNotChargeAt(rider, foe, scene);
  }
  const detail = `The mount rolls morale; ${signed(scene.tables.charge.hit)} to hit, and a lance does double`;
  const arms = armsAtHand(rider, scene).filter((arm) => arm.melee && !displacesShield(rider, arm));
  return { ...action, detail, slots: [target, weaponSlot(rider, arms, scene)] };
}

export function canBeSet(arm: Arm, scene: Scene): boolean {
  const weapon = weaponOf(arm, scene);
  return arm.melee && weapon?.long === true && weapon.kind !== "lance";
}

/** Offered while any foe is mounted. */
export function setActions(fighter: Fighter, scene: Scene): Action[] {
  if (!scene.foesOf(fighter).some((foe) => mountOf(foe, scene))) return [];
  const arms = armsAtHand(fighter, scene).filter((arm) => canBeSet(arm, scene));
  const unarmed = arms.length > 0 ? undefined : "Only a spear or a polearm can be set against a charge.";
  const choices = [
    { id: "mount", label: "The mount" },
    { id: "rider", label: "The rider" },
  ];
  return [
    {
      id: "set",
      label: "Set against a charge",
      detail: "Stay put, steady the line, and strike first for double damage",
      slots: [weaponSlot(fighter, arms, scene), { type: "choice", name: "at", label: "Aim at", choices }],
      once: true,
      why: mountOf(fighter, scene) ? "A weapon is set against a charge on foot." : unarmed,
    },
  ];
}

function weaponSlot(fighter: Fighter, arms: readonly Arm[], scene: Scene): Slot {
  const held = meleeArm(fighter, scene).id;
  return { type: "choice", name: "weapon", label: "Weapon", choices: arms.map(choiceOf), default: held };
}
