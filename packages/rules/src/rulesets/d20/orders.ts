import type { Order } from "@affray/protocol";
import { isHelpless } from "../../kit/index.ts";
import { armsAtHand, displacesShield, meleeArm } from "./arms.ts";
import { CONTACT, canAct, feetBetween, isEngaged, isFoe, nearestFoe } from "./field.ts";
import type { Arm, Fighter, Scene } from "./types.ts";

export const WAIT: Order = { action: "wait", args: {} };

export function isMelee({ action }: Order): boolean {
  return action === "attack" || action === "attack-two-handed" || action === "hold";
}

export function isShot({ action }: Order): boolean {
  return action.startsWith("shoot");
}

export function isSpell({ action }: Order): boolean {
  return action.startsWith("cast-") || action.startsWith("read-");
}

/** Shoots if it can, and otherwise closes with the nearest foe. It never spends a spell or throws a melee weapon. */
export function defaultOrder(fighter: Fighter, scene: Scene): Order {
  const foe = canAct(fighter) ? obviousFoe(fighter, scene) : undefined;
  if (!foe) return WAIT;
  const feet = feetBetween(fighter, foe);
  const arms = armsAtHand(fighter, scene);
  const bow = arms.find((arm) => !arm.melee && feet <= longRange(arm));
  if (bow && fighter.sheet.ammunition !== 0 && !isEngaged(fighter, scene)) {
    return { action: shotAction(bow, arms), args: { target: foe.id, weapon: bow.id } };
  }
  return attackOrder(fighter, foe, meleeArm(fighter, scene));
}

export function attackOrder(fighter: Fighter, foe: Fighter, arm: Arm): Order {
  const action = displacesShield(fighter, arm) ? "attack-two-handed" : "attack";
  return { action, args: { target: foe.id, weapon: arm.id } };
}

/** Its chief missile is plain `shoot`; any other is named, as in `shoot-dagger`. */
export function shotAction(arm: Arm, arms: readonly Arm[]): string {
  const chief = arms.find(({ range, melee }) => range && !melee) ?? arms.find(({ range }) => range);
  return arm === chief ? "shoot" : `shoot-${arm.id}`;
}

/** The foe whom it is already fighting, or else the nearest. */
export function obviousFoe(fighter: Fighter, scene: Scene): Fighter | undefined {
  const last = scene.find(fighter.state.target);
  const goesOn = last && isFoe(fighter, last) && !isHelpless(last) && feetBetween(fighter, last) <= CONTACT;
  return goesOn ? last : nearestFoe(fighter, scene);
}

/** 0 for what can be neither shot nor thrown. */
export function longRange(arm: Arm): number {
  return arm.range?.[2] ?? 0;
}
