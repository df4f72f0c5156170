import type { Order } from "@affray/protocol";
import { addModifier, idIn, isHelpless, type Modifier, type RollRequest, say, sumOf } from "../../../kit/index.ts";
import { hasHandFree, shieldOf } from "../equipment/armour.ts";
import { weaponsInUse } from "../equipment/weapons.ts";
import { skillModifiers, skillRoll } from "../rolls.ts";
import type { Fighter, Rules, Scene } from "../types.ts";
import { missileKindOf } from "./weapons.ts";

export type Defence = "dodge" | "block" | "stand";

export function dodgeOf({ sheet }: Fighter): number {
  return Math.max(sheet.dodge ?? 0, sheet.agility);
}

export function whyNoDodge(action: string): string | undefined {
  return action === "shoot" ? "Nobody can Dodge and shoot in the same round." : undefined;
}

export function whyNoBlock(fighter: Fighter, action: string, scene: Scene): string | undefined {
  if (shieldOf(fighter, scene) === 0) return "Blocking a missile takes a shield.";
  if (fighter.sheet.shieldSize === "small") return "A small shield is useless against missiles.";
  if (!hasHandFree(fighter, weaponsInUse(fighter, scene))) return "The weapon in use leaves no hand for the shield.";
  const handsFull = (action === "shoot" || action === "load") && !missileKindOf(fighter.sheet, scene)?.thrown;
  return handsFull ? "The missile weapon takes both hands this round." : undefined;
}

/** The defence that its order names, or else the one at which it is more skilled. */
export function defenceAgainstShots(fighter: Fighter, order: Order, scene: Scene): Defence {
  const chosen = idIn(order, "defence");
  if (isHelpless(fighter) || chosen === "stand") return "stand";
  const mayDodge = !whyNoDodge(order.action);
  if (whyNoBlock(fighter, order.action, scene)) return mayDodge ? "dodge" : "stand";
  if (!mayDodge || chosen === "block") return "block";
  return chosen === "dodge" || dodgeOf(fighter) > sumOf(blockModifiers(fighter, scene)) ? "dodge" : "block";
}

export function defenceRoll(fighter: Fighter, defence: "dodge" | "block", shooter: Fighter, rules: Rules): RollRequest {
  return defence === "dodge"
    ? skillRoll(fighter, "Dodge", say`to dodge ${shooter}'s shot`, [{ reason: "Dodge", value: dodgeOf(fighter) }])
    : skillRoll(fighter, "Block", say`to block ${shooter}'s shot`, blockModifiers(fighter, rules));
}

function blockModifiers(fighter: Fighter, rules: Rules): Modifier[] {
  const modifiers = skillModifiers(fighter, fighter.sheet.skill, rules);
  addModifier(modifiers, "large shield", fighter.sheet.shieldSize === "large" ? 1 : 0);
  return modifiers;
}
