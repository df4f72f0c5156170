import type { Action } from "@affray/protocol";
import { type Rules, say } from "../../kit/index.ts";
import { armorWorn, capitalised, mountOf, shieldIsUp, withShieldSpell } from "../d20/index.ts";
import { dexterityBonus } from "./abilities.ts";
import { type Adnd, type Blow, type Board, type Draft, type Figure, MATERIALS, type Round } from "./kit.ts";
import { faultInHands } from "./sheet.ts";
import { isGrapple } from "./unarmed.ts";

export const SHIELDS_RULE = "Shields";
const UNARMOURED = 10;

type Kind = keyof Adnd["tables"]["shields"];

export interface Shield {
  kind: Kind;
  armorClass: number;
  overbear: number;
  /** Hit points. */
  full: number;
  left: number;
}

/** The shield that it owns, wherever that is. */
export function shieldOf({ sheet, state }: Figure, { tables }: Rules<Adnd>): Shield | undefined {
  const kind = kindOf(sheet);
  if (!kind) return undefined;
  const row = tables.shields[kind];
  const full = row[sheet.shieldMaterial ?? "wood"];
  return { kind, armorClass: row.armorClass, overbear: row.overbear, full, left: Math.max(0, full - state.shieldWear) };
}

/** The shield on its arm. A tower shield is of no use in the saddle. */
export function raisedShield(figure: Figure, scene: Board): Shield | undefined {
  if (figure.state.shieldDropped || !shieldIsUp(figure, scene)) return undefined;
  return figure.sheet.shield === "tower" && mountOf(figure, scene) ? undefined : shieldOf(figure, scene);
}

export function shieldCounts({ target, fromBehind }: Blow, scene: Board): boolean {
  return !fromBehind && raisedShield(target, scene) !== undefined;
}

/** A listed armour class already has Dexterity and the shield in it. */
export function armorClassOf(figure: Figure, withShield: boolean, scene: Board): number {
  const { sheet } = figure;
  const shield = shieldOf(figure, scene)?.armorClass ?? 0;
  if (sheet.armorClass !== undefined) return sheet.armorClass + (withShield ? 0 : shield);
  return (armorWorn(sheet, scene) ?? UNARMOURED) + dexterityBonus(figure, scene).armorClass - (withShield ? shield : 0);
}

/** Wrestling and overbearing ignore armour and shield. */
export function armorClassAgainst(blow: Blow, scene: Board): number {
  const armorClass = isGrapple(blow.arm)
    ? UNARMOURED + dexterityBonus(blow.target, scene).armorClass
    : armorClassOf(blow.target, shieldCounts(blow, scene), scene);
  return withShieldSpell(armorClass, blow, scene);
}

/** Takes the shield off the sheet, and out of a listed armour class. */
export function destroyShield(figure: Figure, scene: Round): void {
  const { shield: _, shieldMaterial: __, magicShield: ___, ...sheet } = figure.sheet;
  if (sheet.armorClass !== undefined) sheet.armorClass = Math.min(20, armorClassOf(figure, false, scene));
  figure.sheet = sheet;
  renewShield(figure);
  scene.tell(SHIELDS_RULE, say`${figure}'s shield is destroyed.`);
}

export function renewShield({ state }: Figure): void {
  state.shieldWear = 0;
  state.shieldDropped = false;
}

export function dropShield(figure: Figure, scene: Round): void {
  figure.state.shieldDropped = true;
  scene.tell(SHIELDS_RULE, say`${figure} drops the shield.`);
}

export function snatchActions({ sheet }: Figure, scene: Board): Action[] {
  if (sheet.shield) return [];
  const choices = MATERIALS.map((id) => ({ id, label: capitalised(id) }));
  return [
    {
      id: "snatch-shield",
      label: "Snatch up a makeshift shield",
      detail: "A stool or a branch: spend the round parrying with it",
      slots: [{ type: "choice", name: "material", label: "Made of", choices }],
      once: true,
      why: faultInHands({ ...sheet, shield: "improvised" }, scene) && "There is no hand free for a shield.",
    },
  ];
}

export function snatchShield(figure: Figure, material: string | undefined, scene: Round): void {
  figure.sheet = { ...figure.sheet, shield: "improvised", shieldMaterial: material === "metal" ? "metal" : "wood" };
  renewShield(figure);
  scene.tell(SHIELDS_RULE, say`${figure} snatches up a makeshift shield.`);
}

export function kindOf({ shield }: Draft): Kind | undefined {
  return shield === true ? "medium" : shield || undefined;
}
