import type { Action, Slot } from "@affray/protocol";
import { isFighting, signed } from "../../kit/index.ts";
import { type Arm, candidatesWithin, FISTS, MELEE_RANGE, meleeArm } from "../d20/index.ts";
import { hasPolearm, offHandArm, parryBonus, weaponInHand } from "./parrying.ts";
import { raisedShield } from "./shields.ts";
import type { Fighter, Scene } from "./types.ts";
import { hasHands } from "./unarmed.ts";
import { attacksNow } from "./weapons.ts";

const NO_ATTACK = "A parry takes up an attack, and there is none to spare.";

export function parryAction(fighter: Fighter, scene: Scene): Action {
  const arm = weaponInHand(fighter, scene);
  const friends = scene.fighters.filter(
    (other) => other !== fighter && other.side === fighter.side && isFighting(other),
  );
  const short = hasPolearm(fighter, scene) ? undefined : "Only a polearm can parry for someone else.";
  const wards = candidatesWithin(fighter, friends, MELEE_RANGE).map((ward) => ({ ...ward, why: short ?? ward.why }));
  const foes = candidatesWithin(fighter, scene.foesOf(fighter));
  const slots: Slot[] = [{ type: "combatant", name: "against", label: "Only against", choices: foes, optional: true }];
  if (wards.length > 0) slots.push({ type: "combatant", name: "for", label: "For", choices: wards, optional: true });

  const equipped = arm !== undefined || raisedShield(fighter, scene) !== undefined;
  const bonus = parryBonus(fighter, arm ?? FISTS, scene);
  const detail = `Each attack goes on a parry, for ${bonus} better AC${equipped ? "" : " against the unarmed"}`;
  let why: string | undefined;
  if (attacksNow(fighter, meleeArm(fighter, scene), false, scene) === 0) why = NO_ATTACK;
  else if (!equipped && !hasHands(fighter, scene)) why = "A parry needs a weapon, a shield or hands.";
  else if (bonus === 0) why = "A parry gains nothing below level 1.";
  return { id: "parry", label: "Parry", detail, slots, why };
}

/** What an order to attack may keep for parrying. */
export function parrySlot(fighter: Fighter, arm: Arm, scene: Scene): Slot {
  const noAttack = attacksNow(fighter, arm, false, scene) > 1 ? undefined : `${NO_ATTACK} Order "Parry" instead.`;
  const noWeapon = offHandArm(fighter, scene) ? undefined : "That needs a weapon in the off hand.";
  const detail = `${signed(scene.tables.parry.offHand)} to hit this round`;
  const choices = [
    { id: "hold-back", label: "Hold an attack back", why: noAttack },
    { id: "off-hand", label: "With the off hand", detail, why: noWeapon },
    { id: "both", label: "Both", detail, why: noAttack ?? noWeapon },
  ];
  return { type: "choice", name: "parry", label: "Also parry", choices, optional: true };
}
