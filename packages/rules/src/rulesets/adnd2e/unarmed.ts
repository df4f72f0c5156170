import { type Phrase, plain, say } from "../../kit/index.ts";
import { type Arm, armsAtHand, FISTS } from "../d20/index.ts";
import type { Blow, Fighter, Scene } from "./types.ts";

const LABELS = {
  fist: "punch",
  gauntlet: "gauntlet",
  pommel: "pommel",
  wrestle: "wrestling",
  overbear: "overbearing",
};
export type Manner = keyof typeof LABELS;

export function unarmed(manner: Manner): Arm {
  return { ...FISTS, id: manner, label: LABELS[manner] };
}

/** How a blow is struck, if it is unarmed combat. Natural weapons are not. */
export function mannerOf(by: Fighter, arm: Arm): Manner | undefined {
  if (arm.kind !== "fists") return undefined;
  return arm.id === FISTS.id ? usualPunch(by) : (arm.id as Manner);
}

/** What anyone can see of a blow on its way: its manner, but not its weapon. */
export function attemptOf({ by, target, arm }: Blow): Phrase {
  const manner = mannerOf(by, arm);
  if (!manner) return say`${by} attacks ${target}.`;
  return isGrapple(arm) ? say`${by} tries to ${plain(manner)} ${target}.` : say`${by} throws a punch at ${target}.`;
}

export function usualPunch({ sheet }: Fighter): Manner {
  return sheet.gauntlets ? "gauntlet" : "fist";
}

export function isGrapple({ kind, id }: Arm): boolean {
  return kind === "fists" && (id === "wrestle" || id === "overbear");
}

export function hasHands(fighter: Fighter, scene: Scene): boolean {
  return armsAtHand(fighter, scene).some(({ kind }) => kind !== "natural");
}
