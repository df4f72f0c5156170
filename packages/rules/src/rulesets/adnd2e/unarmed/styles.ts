import { type Phrase, plain, say } from "../../../kit/index.ts";
import { FISTS, type Weapon, weaponsAtHand } from "../../d20/index.ts";
import type { Attack, Fighter, Rules, Scene } from "../types.ts";

const LABELS = {
  fist: "punch",
  gauntlet: "gauntlet",
  pommel: "pommel",
  wrestle: "wrestling",
  overbear: "overbearing",
};
export type UnarmedStyle = keyof typeof LABELS;

export function unarmedWeapon(style: UnarmedStyle): Weapon {
  return { ...FISTS, id: style, label: LABELS[style] };
}

/** The style of an attack, if it is unarmed combat. One with natural weapons is not. */
export function styleOf(by: Fighter, weapon: Weapon): UnarmedStyle | undefined {
  if (weapon.kind !== "fists") return undefined;
  return weapon.id === FISTS.id ? usualPunch(by) : (weapon.id as UnarmedStyle);
}

/** What anyone can see of an attack before it is rolled: its style, but not its weapon. */
export function describeAttempt({ by, target, weapon }: Attack): Phrase {
  const style = styleOf(by, weapon);
  if (!style) return say`${by} attacks ${target}.`;
  return isGrapple(weapon) ? say`${by} tries to ${plain(style)} ${target}.` : say`${by} throws a punch at ${target}.`;
}

export function unarmedDamage({ by, weapon }: Attack, { tables }: Rules) {
  const style = styleOf(by, weapon);
  return style === undefined || style === "overbear" ? undefined : tables.unarmedDamage[style];
}

export function usualPunch({ sheet }: Fighter): UnarmedStyle {
  return sheet.gauntlets ? "gauntlet" : "fist";
}

export function isGrapple({ kind, id }: Weapon): boolean {
  return kind === "fists" && (id === "wrestle" || id === "overbear");
}

export function hasHands(fighter: Fighter, scene: Scene): boolean {
  return weaponsAtHand(fighter, scene).some(({ kind }) => kind !== "natural");
}
