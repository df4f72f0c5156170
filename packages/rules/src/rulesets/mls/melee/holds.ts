import { addModifier, type RollRequest, say, secret } from "../../../kit/index.ts";
import { actsThisRound, isExtraRound, whyNoAttack } from "../clock.ts";
import type { Blow } from "../damage/blows.ts";
import { holderOf, victimOf } from "../position/engagement.ts";
import type { RollBatch } from "../roll-batch.ts";
import { THREE_D6 } from "../rolls.ts";
import type { Fighter, OrderOf, Resolution, Scene } from "../types.ts";

/** A victim can resist whenever its holder could hurt it. */
export function mayStruggle(victim: Fighter, holder: Fighter, scene: Scene): boolean {
  return !isExtraRound(scene) || actsThisRound(victim, scene) || actsThisRound(holder, scene);
}

/** A hold is over for good once either has fallen, left or been out of reach. */
export function endLapsedHolds(scene: Scene): void {
  for (const holder of scene.fighters) if (holder.state.holding && !victimOf(holder, scene)) endHold(holder, scene);
}

function endHold(holder: Fighter, scene: Scene): void {
  const victim = scene.find(holder.state.holding?.victim);
  if (victim?.state.heldBy === holder.id) victim.state.heldBy = null;
  holder.state.holding = null;
}

export function letGo(holder: Fighter, scene: Resolution): void {
  const victim = victimOf(holder, scene);
  if (victim) scene.tell("Holds", say`${holder} lets ${victim} go.`);
  endHold(holder, scene);
}

/** Several attacks that hit one foe together. */
export interface Grip {
  holder: Fighter;
  victim: Fighter;
  limbs: number;
}

/** When primary weapons hit together, the victim is held and the secondary weapon follows. */
export function seize({ holder, victim, limbs }: Grip, blows: Blow[], scene: Resolution): void {
  if (!holder.sheet.secondaryWeapon) return;
  if (!holderOf(victim, scene) && !holderOf(holder, scene) && !victimOf(victim, scene)) {
    holder.state.holding = { victim: victim.id, limbs };
    victim.state.heldBy = holder.id;
    scene.tell("Holds", say`${holder} seizes ${victim} and holds fast.`);
  }
  blows.push(secondaryBlow(holder, victim, scene));
}

function secondaryBlow(holder: Fighter, victim: Fighter, scene: Resolution): Blow {
  const { secondaryWeapon = "", secondaryDamage, damage, poison } = holder.sheet;
  const weapon = secret(holder, secondaryWeapon, "next attack");
  scene.tell("Secondary Weapons", say`${holder}'s ${weapon} hits ${victim} without a roll.`);
  return { by: holder, on: victim, level: secondaryDamage ?? damage, poisoned: poison };
}

/** One round of a hold, and the two Strength rolls if the victim struggles. */
export interface Hold {
  holder: Fighter;
  victim: Fighter;
  lettingGo: boolean;
  holderRoll: number;
  victimRoll: number;
}

export function prepareHolds(scene: Resolution, orderOf: OrderOf, batch: RollBatch): Hold[] {
  const holds: Hold[] = [];
  for (const holder of scene.fighters) {
    const victim = victimOf(holder, scene);
    if (!victim) continue;
    const hold: Hold = { holder, victim, lettingGo: orderOf(holder).action === "let-go", holderRoll: 0, victimRoll: 0 };
    holds.push(hold);
    if (hold.lettingGo || orderOf(victim).action !== "break-free") continue;
    const limbs = holder.state.holding?.limbs ?? 1;
    batch.add(strengthRoll(victim, holder, 1), ({ total }) => Object.assign(hold, { victimRoll: total }));
    batch.add(strengthRoll(holder, victim, limbs), ({ total }) => Object.assign(hold, { holderRoll: total }));
  }
  return holds;
}

function strengthRoll(by: Fighter, target: Fighter, limbs: number): RollRequest {
  const modifiers = [{ reason: "Strength", value: by.sheet.strength ?? by.sheet.body }];
  addModifier(modifiers, "more limbs", limbs - 1);
  return { by, rule: "Holds", dice: THREE_D6, purpose: say`to struggle with ${target}`, target, modifiers };
}

/** On a tie, the victim stays held. */
export function resolveHolds(holds: readonly Hold[], blows: Blow[], scene: Resolution): void {
  for (const { holder, victim, lettingGo, holderRoll, victimRoll } of holds) {
    if (lettingGo) {
      letGo(holder, scene);
    } else if (victimRoll > holderRoll) {
      endHold(holder, scene);
      scene.tell("Holds", say`${victim} breaks free of ${holder}.`);
    } else if (!whyNoAttack(holder, scene)) {
      blows.push(secondaryBlow(holder, victim, scene));
    }
  }
}
