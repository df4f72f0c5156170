import { armorWorn, mountOf, shieldIsUp } from "../../d20/index.ts";
import { type Draft, SHIELDS } from "../schemas/sheet.ts";
import type { Adnd, Fighter, Rules, Scene } from "../types.ts";
import { dexterityBonus } from "./scores.ts";

export const UNARMOURED = 10;

type ShieldKind = keyof Adnd["tables"]["shields"];

export interface Shield {
  kind: ShieldKind;
  armorClass: number;
  overbear: number;
  /** Hit points. */
  full: number;
  left: number;
}

/** The shield that it owns, wherever that is. */
export function shieldOf({ sheet, state }: Fighter, { tables }: Rules): Shield | undefined {
  const kind = shieldKindOf(sheet);
  if (!kind) return undefined;
  const row = tables.shields[kind];
  const full = row[sheet.shieldMaterial ?? "wood"];
  return { kind, armorClass: row.armorClass, overbear: row.overbear, full, left: Math.max(0, full - state.shieldWear) };
}

/** The shield on its arm. A tower shield is of no use in the saddle. */
export function raisedShield(fighter: Fighter, scene: Scene): Shield | undefined {
  if (fighter.state.shieldDropped || !shieldIsUp(fighter, scene)) return undefined;
  return fighter.sheet.shield === "tower" && mountOf(fighter, scene) ? undefined : shieldOf(fighter, scene);
}

export function shieldKindOf({ shield }: Draft): ShieldKind | undefined {
  return shield === true ? "medium" : SHIELDS.find((kind) => kind === shield);
}

/** A listed armour class already has Dexterity and the shield in it. */
export function armorClassOf(fighter: Fighter, withShield: boolean, scene: Scene): number {
  const { sheet } = fighter;
  const shield = shieldOf(fighter, scene)?.armorClass ?? 0;
  if (sheet.armorClass !== undefined) return sheet.armorClass + (withShield ? 0 : shield);
  const worn = armorWorn(sheet, scene) ?? UNARMOURED;
  return worn + dexterityBonus(fighter, scene).armorClass - (withShield ? shield : 0);
}
